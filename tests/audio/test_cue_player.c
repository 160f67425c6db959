#include "audio/cue_player.h"

#include "support/ear.h"

#include <string.h>

static bool is_playing(const CuePlayer *player) {
    bool playing = false;
    for (int i = 0; i < CUE_PLAYER_VOICES; i++) {
        playing |= player->voices[i].tone != NULL;
    }
    return playing;
}

static void record(CuePlayer *player, Take *take) {
    for (int block = 0; block < TAKE_BLOCKS; block++) {
        Bus bus = {0};
        cue_player_add(player, &bus);
        memcpy(take->samples + block * BLOCK_FRAMES, bus.dry.samples[LEFT], sizeof bus.dry.samples[LEFT]);
    }
}

TEST(every_cue_is_heard_and_comes_to_an_end) {
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        CuePlayer player = {0};
        cue_player_start(&player, cue, cue_placement(1, 0));
        float peak = 0;
        for (int takes = 0; is_playing(&player); takes++) {
            assert_between(takes, 0, 16);
            Take take;
            record(&player, &take);
            peak = fmaxf(peak, ear_peak(&take));
        }
        assert_between(peak, 0.005, 0.9);
    }
}

TEST(signals_start_and_stop_without_a_click) {
    for (Cue cue = CUE_MOVE; cue <= CUE_VICTORY; cue++) {
        CuePlayer player = {0};
        cue_player_start(&player, cue, cue_placement(1, 0));
        while (is_playing(&player)) {
            Take take;
            record(&player, &take);
            assert_between(ear_click_db(&take), -200, -65);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_is_heard_and_comes_to_an_end),
        cmocka_unit_test(signals_start_and_stop_without_a_click),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
