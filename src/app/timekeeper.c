#include "app/timekeeper.h"

#include "app/ghost_file.h"
#include "core/text.h"
#include "os/thread.h"
#include "session/medals.h"

// Work on another thread, which owns the results until it has been joined.
typedef struct {
    Thread *thread;
    atomic_bool done;
} Errand;

struct Timekeeper {
    Arena arena;
    TimekeeperDesc desc;
    const Track *track;
    BoardKey key;
    Ghost *ghost;
    Medals medals;
    Verdict verdict;
    Error fault;

    Errand pacing;
    atomic_bool cancelled;
    MedalsDesc pace;
    Medals paced;

    Errand filing;
    Record record;
    bool files_ghost;
    Placing placing;
    Error filing_fault;
};

// Returns whether it has only now been joined.
static bool errand_finish(Errand *errand, bool wait) {
    if (!errand->thread || !(wait || errand->done)) {
        return false;
    }
    thread_join(errand->thread);
    errand->thread = NULL;
    errand->done = false;
    return true;
}

static void set_pace(void *context) {
    Timekeeper *keeper = context;
    keeper->paced = medals_work_out(&keeper->pace);
    keeper->pacing.done = true;
}

static void collect_medals(Timekeeper *keeper, bool wait) {
    if (errand_finish(&keeper->pacing, wait)) {
        keeper->medals = keeper->paced;
    }
}

static void file_result(void *context) {
    Timekeeper *keeper = context;
    Error fault;
    if (!records_add(keeper->track, &keeper->key, keeper->record, &keeper->placing, &fault)) {
        keeper->filing_fault = fault;
    }
    if (keeper->files_ghost && !ghost_file_offer(keeper->track, &keeper->key, keeper->ghost, &fault)) {
        keeper->filing_fault = fault;
    }
    keeper->filing.done = true;
}

static void collect_placing(Timekeeper *keeper, bool wait) {
    if (!errand_finish(&keeper->filing, wait)) {
        return;
    }
    Verdict *verdict = &keeper->verdict;
    if (verdict->filed) {
        keeper->placing.had_best = verdict->placing.had_best;
        keeper->placing.old_best = verdict->placing.old_best;
    }
    verdict->placing = keeper->placing;
    verdict->filed = keeper->placing.board.count > 0;
    if (keeper->filing_fault.message[0]) {
        keeper->fault = keeper->filing_fault;
        keeper->filing_fault = (Error){0};
    }
}

Timekeeper *timekeeper_start(TimekeeperDesc desc) {
    Arena arena = {0};
    Timekeeper *keeper = ARENA_NEW(&arena, Timekeeper);
    keeper->arena = arena;
    keeper->desc = desc;
    const World *world = game_world(desc.stage->game);
    Contest contest = contest_of(&world->setup, desc.seat);
    keeper->track = &world->level->track;
    keeper->key = contest_key(contest, keeper->track);
    text_copy(keeper->record.player, sizeof keeper->record.player, desc.player);
    if (world->setup.mode->against_the_clock) {
        keeper->pace = (MedalsDesc){world->level, world->setup.mode, contest.car_model, contest.weather,
                                    &keeper->cancelled};
        keeper->pacing.thread = thread_start(set_pace, keeper);
        Error fault;
        if (!ghost_file_load(keeper->track, &keeper->key, &keeper->ghost, &fault)) {
            keeper->fault = fault;
        }
        desc.pane->ghosts[GHOST_OWN] = keeper->ghost;
    }
    return keeper;
}

void timekeeper_free(Timekeeper *keeper) {
    if (!keeper) {
        return;
    }
    keeper->cancelled = true;
    collect_medals(keeper, true);
    collect_placing(keeper, true);
    keeper->desc.pane->ghosts[GHOST_OWN] = NULL;
    ghost_free(keeper->ghost);
    arena_free(&keeper->arena);
}

void timekeeper_settle(Timekeeper *keeper) {
    collect_placing(keeper, true);
}

void timekeeper_restart(Timekeeper *keeper) {
    timekeeper_settle(keeper);
    keeper->verdict = (Verdict){0};
}

static bool replace_ghost(Timekeeper *keeper, const Standing *own) {
    if (keeper->ghost && ghost_time_ms(keeper->ghost) <= own->record_ms) {
        return false;
    }
    Stage *stage = keeper->desc.stage;
    Ghost *ghost = ghost_of_best_lap(game_replay(stage->game), own->seat);
    if (ghost) {
        ghost_free(keeper->ghost);
        keeper->desc.pane->ghosts[GHOST_OWN] = keeper->ghost = ghost;
    }
    return ghost != NULL;
}

static void enter_result(Timekeeper *keeper, const Mode *mode, const Standing *own) {
    collect_medals(keeper, true); // a lap takes far longer than they do
    collect_placing(keeper, true);
    Medal medal = medal_earned(&keeper->medals, own->record_ms);
    keeper->verdict.time_ms = own->record_ms;
    keeper->verdict.medal = medal;
    if (!keeper->desc.counts) {
        return;
    }
    Record *record = &keeper->record;
    record->value = own->record_ms;
    record->date = date_text(date_today());
    text_copy(record->medal, sizeof record->medal, medal == MEDAL_NONE ? "" : medal_names[medal]);
    keeper->files_ghost = mode->against_the_clock && replace_ghost(keeper, own);
    keeper->filing.thread = thread_start(file_result, keeper);
}

static void enter_score(Timekeeper *keeper, int score) {
    keeper->verdict.score = score;
    if (keeper->desc.counts) {
        collect_placing(keeper, true);
        keeper->record.value = score;
        keeper->record.date = date_text(date_today());
        keeper->filing.thread = thread_start(file_result, keeper);
    }
}

void timekeeper_follow(Timekeeper *keeper) {
    const World *world = game_world(keeper->desc.stage->game);
    Standing standings[MAX_SEATS], *own = standings;
    world->setup.mode->standings(world, standings);
    while (own->seat != keeper->desc.seat) {
        own++;
    }
    if (mode_by_score(world->setup.mode)) {
        if (own->finished && own->score > 0 && keeper->verdict.score == 0 && !world->setup.mode->endless) {
            enter_score(keeper, own->score);
        }
    } else if (own->record_ms > 0 &&
               (keeper->verdict.time_ms == 0 || own->record_ms < keeper->verdict.time_ms)) {
        enter_result(keeper, world->setup.mode, own);
    }
    collect_medals(keeper, false);
    collect_placing(keeper, false);
    keeper->desc.pane->hud.medals = keeper->medals;
}

bool timekeeper_next_fault(Timekeeper *keeper, Error *fault) {
    *fault = keeper->fault;
    keeper->fault.message[0] = '\0';
    return fault->message[0] != '\0';
}

const Verdict *timekeeper_verdict(const Timekeeper *keeper) {
    return &keeper->verdict;
}

const Medals *timekeeper_medals(const Timekeeper *keeper) {
    return &keeper->medals;
}
