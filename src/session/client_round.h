// A client's part in one round: its clock, its prediction, its picture and its commands.
#pragma once

#include "bot/bot.h"
#include "session/client.h"
#include "session/smoothing.h"
#include "session/tick_clock.h"

typedef struct {
    Event items[EVENT_LOG_SIZE];
    int count;
} EventLog;

// Where one local player's commands come from.
typedef struct {
    int watched_seat; // -1 for a spectator, other than player 0, who has not chosen one
    Command command, tap;
    int tap_ticks; // left
    uint16_t unsent_buttons;
    uint16_t shifts;          // see Command
    uint16_t shifts_followed; // into `frequency`, in a pod
    Frequency frequency;      // the latest choice
    Route route;
    Bot bot;
} Pilot;

void pilot_drive(Pilot *pilot, Command command);
void pilot_tap(Pilot *pilot, Command command, int ticks);

typedef struct {
    Arena arena;
    int number;
    const ClientDesc *desc;
    EventLog *log;
    Prediction prediction;
    Smoothing smoothing;
    TickClock clock;
    double shown_s;
    int32_t sent_tick;
    HuntingGround ground;
    Pilot pilots[MAX_LOCAL_PLAYERS];
} ClientRound;

// Borrows all but the brief.
ClientRound *client_round_create(const Level *level, const RoundBrief *brief, const ClientDesc *desc,
                                 EventLog *log);
void client_round_free(ClientRound *round);

void client_round_hear(ClientRound *round, Bits *payload, double now_s);
// Runs the ticks that are due. Returns when the next is, or infinity before the round has started.
double client_round_advance(ClientRound *round, const Connection *connection, const Lobby *lobby,
                            double now_s);
bool client_round_has_commands(const ClientRound *round);
void client_round_write_commands(ClientRound *round, Bits *payload);

static inline void event_log_add(EventLog *log, const Event *event) {
    log->items[log->count++ % EVENT_LOG_SIZE] = *event;
}
