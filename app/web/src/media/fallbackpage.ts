/**
 * Whether a host has sent a page of its own, or nothing, with the status 200 in place of a file of the export.
 * Those are all binary. The content type cannot tell, since a host may give any type to a suffix that it does not know.
 */
export async function isFallbackPage(file: Blob): Promise<boolean> {
    return /^\s*(<|$)/.test(await file.slice(0, 64).text());
}
