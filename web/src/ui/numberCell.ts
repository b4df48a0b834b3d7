/** The props of a table cell that holds a number: right-aligned, and no wider than its content. */
export const numberCell = { ta: "right", className: "figures", w: "1%" } as const;
