/** By board, for each level that was generated on this page: the length of its own solution. */
export const generatedPars = /* @__PURE__ */ new Map<unknown, number>();
