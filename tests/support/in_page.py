"""Scripts that ask a page's own rules and solvers, and the bad texts to put to them."""

FOLLOW_HINTS = """([text, moves]) => {
  const { kind, board } = player_registry.parse(text);
  let state = moves.reduce((state, move) => kind.play(board, state, move), kind.start(board));
  while (!kind.solved(board, state) && moves.length < 20000) {
    const { move, reason } = kind.advise(board, state);
    if (!move || !reason) break;
    state = kind.play(board, state, move);
    moves.push(move);
  }
  return moves;
}"""

ADVISE = """([text, games]) => {
  const { kind, board } = player_registry.parse(text);
  const play = (state, move) => kind.play(board, state, move);
  return games.map((moves) => kind.advise(board, moves.reduce(play, kind.start(board))));
}"""

ACCEPTS = """(texts) => texts.filter((text) => {
  try {
    return player_registry.parse(text);
  } catch (error) {
    if (error.constructor !== Error) throw error;
    return false;
  }
})"""


def damaged(text):
    """The text with each kind of slip, at several places."""
    kind, _, rest = text.partition(":")
    for at in range(0, len(rest), 1 + len(rest) // 40):
        for slip in ("", *"019AZaxo:,/-", rest[at] * 2):
            yield f"{kind}:{rest[:at]}{slip}{rest[at + 1 :]}"
        yield f"{kind}:{rest[:at]}"
