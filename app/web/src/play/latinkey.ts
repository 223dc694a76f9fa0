/**
 * The key that `event` stands for in play. A key of the top row is its digit, even where that needs Shift, as in
 * French. A letter of another script, such as Cyrillic, is what an English keyboard has in its place.
 */
export function latinKey({ key, code }: KeyboardEvent): string {
    const isOfAnotherScript = /[^\p{Script=Latin}\p{Script=Common}]/u.test(key);
    if (code.startsWith("Digit") || (code.startsWith("Key") && isOfAnotherScript))
        return code.slice(-1);
    return code === "Period" && isOfAnotherScript ? "." : key;
}
