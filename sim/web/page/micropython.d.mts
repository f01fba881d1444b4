// As much as we use of the interpreter's own module, which comes without types.

export interface Python {
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    writeFile(path: string, data: Uint8Array): void;
  };
  pyimport(name: string): any;
  registerJsModule(name: string, module: object): void;
}

export interface Options {
  url: string;
  pystack?: number;
  heapsize?: number;
  stdout?(line: string): void;
}

export function loadMicroPython(options: Options): Promise<Python>;
