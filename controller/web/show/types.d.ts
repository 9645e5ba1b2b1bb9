/** All that the show is drawn from. */
interface Broadcast {
  state: State;
  show: Protocol.Show;
  /** The kind of beat that is being played, or "" between beats. */
  beat: string;
  /** Infinite while there is no timer. */
  secondsLeft: number;
}

/** A row of the standings, or a step in the finale. */
type Scorer = Protocol.ShownGuest & { score: number; place?: number; mark?: string | false };
