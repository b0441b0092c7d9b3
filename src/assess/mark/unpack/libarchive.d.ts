/** The part of libarchive's WebAssembly build that we call. A number is an address in `HEAPU8`, or a size. */
declare module "libarchive.js/src/webworker/wasm-gen/libarchive.js" {
  export interface Libarchive {
    readonly HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(address: number): void;
    _archive_open(bytes: number, size: number, password: number, locale: number): number;
    _archive_error_string(archive: number): number;
    _get_next_entry(archive: number): number;
    _get_filedata(archive: number, size: number): number;
    _archive_entry_pathname(entry: number): number;
    _archive_entry_filetype(entry: number): number;
    _archive_entry_is_encrypted(entry: number): number;
  }
  export default function start(settings: {
    wasmBinary: Uint8Array;
    locateFile(): string;
    print(): void;
    printErr(): void;
  }): Promise<Libarchive>;
}
