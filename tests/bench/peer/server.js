// The peer: boardgame.io as it comes, in memory, with updates of about 3 KB.
const { Server } = require("boardgame.io/server");

const game = {
  name: "bench",
  disableUndo: true,
  setup: () => ({
    taps: 0,
    players: Array.from({ length: 15 }, (_, seat) => ({
      seat,
      name: `Player ${seat}`,
      head: seat,
      card: Array.from({ length: 5 }, (_, row) => `Somebody famous ${seat}.${row}`),
    })),
  }),
  moves: {
    tap: ({ G }) => {
      G.taps += 1;
      G.players[G.taps % 15].head = G.taps % 7;
    },
  },
};

// Its own `run` would listen on every interface.
const port = Number(process.argv[process.argv.indexOf("--port") + 1]);
Server({ games: [game], origins: [] }).app.listen(port, "127.0.0.1", 2048);
