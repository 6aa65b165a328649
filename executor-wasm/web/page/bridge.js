// Everything that the game asks of the page. src/bridge.rs is the other end.

export class Bridge {
  /** @param {Map<string, string>} labels */
  constructor(labels) {
    this.labels = labels;
  }
}
