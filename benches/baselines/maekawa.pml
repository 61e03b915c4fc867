/* Deadlock-free Maekawa over FIFO channels, with three nodes whose sets are {i, i + 1}; each enters at most
   ROUNDS times. One pass checks safety and deadlock freedom.
   spin -DROUNDS=4 -a maekawa.pml && cc -O2 -DSAFETY -o pan pan.c && ./pan -w25 */
#define N 3
#define RELEASED 0
#define WANTED 1
#define HELD 2
#define NEXT ((me + 1) % N)
#define PREVIOUS ((me + N - 1) % N)
#define LINK(from, to) link[(from) * N + (to)]
#define BIT(node) (1 << (node))
/* A request is one byte, and the smaller has the higher priority. 0 is none. */
#define RANK(stamp, node) ((stamp) * N + (node))
#define RECEIVE(sender) d_step { len(LINK(sender, me)) > 0 -> from = sender; handle_all() }

mtype = { REQUEST, VOTE, FAILED, INQUIRE, RELINQUISH, RELEASE };
chan link[N * N] = [4] of { mtype, byte };
byte inside, waiting;

inline answer(what, request) {
  LINK(me, (request) % N)!what((request) / N)
}

inline tell_voters(what) {
  LINK(me, me)!what(stamp);
  LINK(me, NEXT)!what(stamp)
}

inline relinquish(voter) {
  if
  :: inquiries & votes & BIT(voter) ->
     votes = votes & ~BIT(voter); inquiries = inquiries & ~BIT(voter);
     LINK(me, voter)!RELINQUISH(stamp)
  :: else -> skip
  fi
}

inline as_voter_on_request() {
  clock = (clock > t -> clock : t);
  if
  :: voted_for == 0 -> voted_for = RANK(t, from); answer(VOTE, voted_for)
  :: else ->
     queue!!RANK(t, from); queue?<first>;
     if
     :: voted_for < RANK(t, from) || first < RANK(t, from) -> LINK(me, from)!FAILED(t)
     :: else ->
        if
        :: top_waiter != 0 -> answer(FAILED, top_waiter)
        :: else -> answer(INQUIRE, voted_for)
        fi;
        top_waiter = RANK(t, from)
     fi
  fi
}

inline as_voter_on_return() {
  if
  :: kind == RELINQUISH -> queue!!voted_for
  :: else
  fi;
  top_waiter = 0; voted_for = 0;
  if
  :: len(queue) > 0 -> queue?voted_for; answer(VOTE, voted_for)
  :: else -> skip
  fi
}

inline as_requester() {
  if
  :: kind == VOTE -> votes = votes | BIT(from)
  :: kind == FAILED -> failed = true
  :: else -> inquiries = inquiries | BIT(from)
  fi;
  if
  :: votes == (BIT(me) | BIT(NEXT)) ->
     mode = HELD; failed = false; inquiries = 0; waiting--; inside++; assert(inside == 1)
  :: votes != (BIT(me) | BIT(NEXT)) && failed -> relinquish(me); relinquish(NEXT)
  :: else -> skip
  fi
}

/* The message from `from`, and then those that the node has sent itself. */
inline handle_all() {
  do
  :: len(LINK(from, me)) > 0 ->
     LINK(from, me)?kind(t);
     if
     :: kind == REQUEST -> as_voter_on_request()
     :: (kind == RELINQUISH || kind == RELEASE) && voted_for == RANK(t, from) -> as_voter_on_return()
     :: (kind == VOTE || kind == FAILED || kind == INQUIRE) && mode == WANTED && t == stamp -> as_requester()
     :: else
     fi;
     from = me
  :: else -> break
  od;
  kind = 0; t = 0; from = 0; first = 0
}

active [N] proctype node() {
  byte me = _pid, mode, used, clock, stamp, votes, inquiries, voted_for, top_waiter, from, t, first;
  bit failed;
  mtype kind;
  chan queue = [3] of { byte };
end:
  do
  :: d_step { mode == RELEASED && used < ROUNDS ->
       clock++; stamp = clock; mode = WANTED; waiting++; used++;
       tell_voters(REQUEST); from = me; handle_all() }
  :: d_step { mode == HELD ->
       mode = RELEASED; inside--;
       tell_voters(RELEASE); stamp = 0; votes = 0; from = me; handle_all() }
  :: RECEIVE(NEXT)
  :: RECEIVE(PREVIOUS)
  od
}

/* Once nothing can move, nobody may be waiting. */
active proctype watch() {
  timeout -> assert(waiting == 0)
}
