#include "audio/score.h"

#include "core/hash.h"
#include "core/maths.h"
#include "support/check.h"

enum { SEEDS = 40, OCTAVE = 12 };

// A bit for each of the twelve notes that the part plays, counted from the tonic.
static int notes_of(const Bar *bar, Part part, int shortest_steps) {
    int notes = 0;
    for (const Note *note = bar->notes; note < bar->notes + bar->note_count; note++) {
        notes |= (note->part == part && note->steps >= shortest_steps)
                 << wrap_int(note->pitch - bar->key, OCTAVE);
    }
    return notes;
}

TEST(everything_is_in_key_and_every_held_note_is_in_the_chord) {
    const int minor_scale = 0x5ad;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        for (int index = 0; index < 2 * SONG_BARS; index++) {
            Bar bar;
            score_bar(seed, index, &bar);
            int chord = notes_of(&bar, PART_PAD, 1);
            assert_int_equal((chord | notes_of(&bar, PART_LEAD, 1)) & ~minor_scale, 0);
            int held = notes_of(&bar, PART_BASS, 1) | notes_of(&bar, PART_ARPEGGIO, 1) |
                       notes_of(&bar, PART_LEAD, 3);
            assert_int_equal(held & ~chord, 0);
            for (const Note *note = bar.notes; note < bar.notes + bar.note_count; note++) {
                assert_true(note->part >= PART_KICK || (note->pitch >= 33 && note->pitch <= 86));
            }
        }
    }
}

static uint64_t tune_of(uint32_t seed, int first_bar) {
    uint64_t hash = HASH_START;
    for (int index = first_bar; index < first_bar + 8; index++) {
        Bar bar;
        score_bar(seed, index, &bar);
        for (const Note *note = bar.notes; note < bar.notes + bar.note_count; note++) {
            if (note->part == PART_LEAD) {
                hash = hash_int(hash_int(hash, note->step), note->pitch - bar.key);
            }
        }
    }
    return hash;
}

TEST(a_chorus_returns_within_its_song_but_not_in_the_next_or_under_another_seed) {
    enum { VERSE = 16, CHORUS = 24, SECOND_CHORUS = 48 };
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        uint64_t chorus = tune_of(seed, CHORUS);
        assert_int_equal(chorus, tune_of(seed, SECOND_CHORUS));
        assert_int_not_equal(chorus, tune_of(seed, VERSE));
        assert_int_not_equal(chorus, tune_of(seed, SONG_BARS + CHORUS));
        assert_int_not_equal(chorus, tune_of(seed + 1, CHORUS));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_is_in_key_and_every_held_note_is_in_the_chord),
        cmocka_unit_test(a_chorus_returns_within_its_song_but_not_in_the_next_or_under_another_seed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
