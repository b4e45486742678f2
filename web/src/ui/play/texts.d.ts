/** Files that the bundler puts in as text. */
declare module "*/templates/board.css" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
