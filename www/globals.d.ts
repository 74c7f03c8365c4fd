/** Written into the service worker by the build. */
declare const RELEASE: {
  version: string;
  /** The folder that holds this release's code. */
  code: string;
  /** Each file's address, with its digest. */
  files: Record<string, string>;
};

interface Window {
  /** Applies a theme, or "auto" to follow the phone. */
  aonTheme(choice: string): void;
  aonRescue(reason: unknown): void;
  /** The keys and values that storage would not take. Some may have been stored since. */
  aonRefused: Map<string, string>;
  aonInstallOffer?: Event;
}
