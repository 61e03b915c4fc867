/* Raymond's algorithm on a binary tree over FIFO channels; each of N nodes enters at most ROUNDS times.
   One pass checks safety and deadlock freedom.
   spin -DN=7 -DROUNDS=2 -a raymond.pml && cc -O2 -DSAFETY -o pan pan.c && ./pan -w25 */
#define REQUEST 0
#define TOKEN 1
#define RELEASED 0
#define WANTED 1
#define HELD 2
#define PARENT ((me - 1) / 2)
#define LEFT (2 * me + 1)
#define RIGHT (2 * me + 2)
#define RECEIVE(exists, channel, from) d_step { (exists) && len(channel) > 0 -> channel?message; handle(from) }

/* Each edge is named after its lower end. */
chan up[N] = [2] of { bit };
chan down[N] = [2] of { bit };
byte inside, waiting;

inline send(to, kind) {
  if
  :: to < me -> up[me]!kind
  :: else -> down[to]!kind
  fi
}

inline act() {
  if
  :: holder == me && mode != HELD && len(queue) > 0 ->
     queue?holder; asked = false;
     if
     :: holder == me -> mode = HELD; waiting--; inside++; assert(inside == 1)
     :: else -> send(holder, TOKEN)
     fi
  :: else
  fi;
  if
  :: holder != me && len(queue) > 0 && !asked -> asked = true; send(holder, REQUEST)
  :: else -> skip
  fi
}

inline handle(from) {
  if
  :: message == REQUEST -> queue!from
  :: else -> holder = me
  fi;
  act();
  message = 0
}

active [N] proctype node() {
  byte me = _pid, mode, used, holder = (_pid == 0 -> 0 : (_pid - 1) / 2);
  bit asked, message;
  chan queue = [4] of { byte };
end:
  do
  :: d_step { mode == RELEASED && used < ROUNDS -> mode = WANTED; waiting++; used++; queue!me; act(); skip }
  :: d_step { mode == HELD -> mode = RELEASED; inside--; act(); skip }
  :: RECEIVE(me > 0, down[me], PARENT)
  :: RECEIVE(LEFT < N, up[LEFT % N], LEFT)
  :: RECEIVE(RIGHT < N, up[RIGHT % N], RIGHT)
  od
}

/* Once nothing can move, nobody may be waiting. */
active proctype watch() {
  timeout -> assert(waiting == 0)
}
