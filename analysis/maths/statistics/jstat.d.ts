declare module "jstat" {
  const jStat: { studentt: { inv(probability: number, freedoms: number): number } };
  export default jStat;
}
