// Places a call tree: leaves side by side, and each parent over the middle of its children.

/**
 * @param {{parent: number | null}[]} nodes A parent comes before its children.
 * @returns {{places: {column: number, row: number}[], columns: number}}
 */
export function placeTree(nodes) {
  const places = nodes.map(() => ({ column: 0, row: 0 }));
  let columns = 0;
  /**
   * @param {number} index
   * @param {number} row
   * @returns {number}
   */
  const place = (index, row) => {
    const below = nodes.flatMap((node, child) => (node.parent === index ? [place(child, row + 1)] : []));
    places[index] = { column: below.length > 0 ? (below[0] + below[below.length - 1]) / 2 : columns++, row };
    return places[index].column;
  };
  place(0, 0);
  return { places, columns };
}
