/**
 * Makes an element. Strings among the children stay text.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string | undefined)[]} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  for (const child of children) if (child) made.append(child);
  return made;
}
