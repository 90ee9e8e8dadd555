// What only Chromium has, and TypeScript does not know.

interface Navigator {
  readonly keyboard?: {
    getLayoutMap(): Promise<ReadonlyMap<string, string>>;
    lock(codes: string[]): Promise<void>;
  };
}
