/** Written into the service worker by the build. */
declare const RELEASE: {
  version: string;
  /** The folder that holds this release's code. */
  code: string;
  /** Each file's address, with its digest. */
  files: Record<string, string>;
};

/** Written into the page's script by the build: the parts, by how they are stored. */
declare const PARTS: { plain: string[]; packed: string[] };

interface Window {
  /** Applies a theme, or "auto" to follow the phone. */
  aonTheme(choice: string): void;
  aonRescue(reason: unknown): void;
  aonInstallOffer?: Event;
}
