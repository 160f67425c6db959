#include "replay/replay.h"

#include "core/text.h"
#include "replay/reel.h"

TallyNames tally_names_of(const Mode *mode) {
    TallyNames tallies = {.count = mode->tally_count};
    for (int i = 0; i < tallies.count; i++) {
        text_copy(tallies.names[i], NAME_SIZE, mode->tallies[i].name);
    }
    return tallies;
}

Replay *replay_create(void) {
    Arena arena = {0};
    Replay *replay = ARENA_NEW(&arena, Replay);
    replay->reels = ARENA_NEW(&arena, Reels);
    replay->arena = arena;
    for (int kind = 0; kind < layout_count; kind++) {
        for (int index = 0; index < MAX_ENTITIES; index++) {
            replay->reels->of[kind][index].layout = &layouts[kind];
        }
    }
    return replay;
}

Replay *replay_copy_without_reels(const Replay *replay) {
    Replay *copy = replay_create();
    Arena arena = copy->arena;
    Reels *reels = copy->reels;
    *copy = *replay;
    copy->arena = arena;
    copy->reels = reels;
    return copy;
}

Replay *replay_copy(const Replay *replay) {
    Replay *copy = replay_copy_without_reels(replay);
    for (int kind = 0; kind < layout_count; kind++) {
        for (int index = 0; index < MAX_ENTITIES; index++) {
            const Reel *reel = &replay->reels->of[kind][index];
            reel_add_from(&copy->reels->of[kind][index], reel, 0, reel->count);
        }
    }
    return copy;
}

void replay_free(Replay *replay) {
    if (!replay) {
        return;
    }
    for (int kind = 0; kind < layout_count; kind++) {
        for (int index = 0; index < MAX_ENTITIES; index++) {
            arena_free(&replay->reels->of[kind][index].arena);
        }
    }
    arena_free(&replay->arena);
}

const Standing *replay_standing(const Replay *replay, int seat) {
    const Standing *standing = replay->standings;
    while (standing->seat != seat && standing < replay->standings + replay->setup.seat_count - 1) {
        standing++;
    }
    return standing;
}
