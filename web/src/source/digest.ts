/** Tells apart two files of one name. It is no defence against a file that was made to match. */
export function digestOf(bytes: Uint8Array<ArrayBuffer>): string {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >>> 2);
  const mixed = (hash: number, word: number) => {
    const product = Math.imul(hash ^ word, 0x9e3779b1);
    return product ^ (product >>> 15);
  };
  let hash = bytes.length;
  for (let at = 0; at < words.length; at++) hash = mixed(hash, words[at]);
  hash = bytes.subarray(4 * words.length).reduce(mixed, hash);
  return (hash >>> 0).toString(36);
}
