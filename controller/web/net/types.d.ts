/** What a link needs from whoever uses it. */
interface LinkOwner {
  ready(): void;
  message(topic: string, body: any): void;
  change(): void;
  /** The silence after which the socket is pinged. A crowd's pings would load the board. */
  quietMs(): number;
}

/** What a connection needs from its link. */
interface Wire extends Pick<LinkOwner, "ready" | "quietMs"> {
  message(topic: string, text: string): void;
  heard(): void;
  /** A ping is overdue, but may yet be answered. */
  late(): void;
  lost(): void;
  /** A socket that was given up on has opened after all. */
  openedLate(): void;
}

/** As much of a WebSocket as a connection uses. */
interface Socket {
  readonly readyState: number;
  binaryType: string;
  onopen: ((event: Event) => void) | null;
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
}
