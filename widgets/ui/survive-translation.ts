/*
 * A browser translates a page by joining neighbouring text nodes and swapping them for <font> elements. React still
 * holds the old nodes, so changing one would show nothing, and removing one would throw. Here the old nodes are put
 * back as soon as React touches one of them, and the browser then translates them afresh.
 */

interface Swap {
  parent: Node;
  fonts: ChildNode[];
  texts: Node[];
}

interface Join {
  first: Text;
  ownText: string;
  joinedText: string;
  rest: Text[];
}

const swaps = new WeakMap<Node, Swap>();
const joins = new WeakMap<Node, Join>();
let observer: MutationObserver | undefined;

function putBack(node: Node): void {
  const join = joins.get(node);
  const swap = swaps.get(join?.first ?? node);
  if (swap) {
    swap.fonts[0]?.before(...swap.texts);
    for (const font of swap.fonts) font.remove();
    for (const text of swap.texts) swaps.delete(text);
  }
  for (const text of swap?.texts ?? [node]) {
    const { first, ownText, joinedText, rest } = joins.get(text) ?? {};
    if (!first || !rest) continue;
    // Any other text is one that React has just written.
    if (first.data === joinedText) first.data = ownText ?? "";
    first.after(...rest);
    for (const part of [first, ...rest]) joins.delete(part);
  }
}

function follow(records: MutationRecord[]): void {
  let swap: Swap | undefined;
  let edit: MutationRecord | undefined;
  for (const record of records) {
    const { target, previousSibling } = record;
    if (record.type === "characterData") {
      if (!(edit?.target === target && joins.has(target))) putBack(target);
      edit = record;
    }
    const fonts = [...record.addedNodes].filter(({ nodeName }) => nodeName === "FONT") as ChildNode[];
    if (fonts.length > 0 && (swap?.parent !== target || swap.texts.length > 0))
      swap = { parent: target, fonts, texts: [] };
    else swap?.fonts.push(...fonts);

    for (const text of record.removedNodes) {
      if (!(text instanceof Text)) continue;
      if (previousSibling instanceof Text && previousSibling === edit?.target) {
        const first = previousSibling;
        const join = joins.get(first) ?? { first, ownText: edit.oldValue ?? "", joinedText: first.data, rest: [] };
        if (!first.data.startsWith(join.ownText + [...join.rest, text].map(({ data }) => data).join(""))) continue;
        join.rest.push(text);
        joins.set(first, join).set(text, join);
      } else if (swap?.parent === target) {
        swap.texts.push(text);
        swaps.set(text, swap);
      } else continue;
      observer?.observe(text, { characterData: true });
    }
  }
}

/** Whether a text node that React believes to be in `parent` is gone, even after undoing its translation. */
function isLost(node: Node | null, parent: Node): boolean {
  if (!(node instanceof Text) || node.parentNode === parent) return false;
  follow(observer?.takeRecords() ?? []);
  putBack(node);
  return node.parentNode !== parent;
}

/** Call it before React's text is first shown. It changes only what would otherwise throw or go stale. */
export function surviveTranslation(): void {
  if (observer) return;
  observer = new MutationObserver(follow);
  observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });

  const { removeChild, insertBefore } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    return isLost(child, this) ? child : (removeChild.call(this, child) as Child);
  };
  Node.prototype.insertBefore = function <Child extends Node>(this: Node, child: Child, next: Node | null): Child {
    return insertBefore.call(this, child, isLost(next, this) ? null : next) as Child;
  };
}
