#include "session/cup.h"

#include "core/random.h"
#include "level/track_check.h"
#include "modes/modes.h"
#include "support/check.h"

#include <string.h>

static CupEntrant person(CupPlaces places) {
    return (CupEntrant){.driver.person = true, .places = places};
}

static int winner_of(CupPlaces first, CupPlaces second) {
    CupTable table =
        cup_table(&(CupRun){.events_run = CUP_EVENTS}, (CupEntrant[]){person(first), person(second)}, 2);
    assert_int_equal(table.rows[0].points, table.rows[1].points);
    return table.rows[0].index;
}

TEST(every_designed_event_can_be_driven_and_every_cup_is_varied) {
    static Track track;
    for (int number = CUP_FIRST; number < CUP_OF_SEED; number++) {
        Cup cup = cup_load(number, 0);
        unsigned kinds = 0, themes = 0;
        for (const CupEvent *event = cup.events; event < cup.events + CUP_EVENTS; event++) {
            Error error;
            cup_event_track(event, &track);
            if (!track_check(&track, &error) || !mode_check(modes[event->mode], &track, &error)) {
                fail_msg("%s: %s", event->title, error.message);
            }
            assert_int_equal(track.theme, event->theme);
            assert_int_equal(mode_laps(modes[event->mode], track.closed, event->laps), event->laps);
            kinds |= 1U << event->mode;
            themes |= 1U << event->theme;
        }
        assert_true((kinds & (kinds - 1)) && (themes & (themes - 1)));
    }
}

TEST(a_seed_gives_four_modes_in_four_themes_and_ends_with_a_race) {
    for (uint32_t seed = UINT32_MAX - 100; seed != 100; seed++) {
        Cup cup = cup_load(CUP_OF_SEED, seed);
        for (int i = 0; i < CUP_EVENTS; i++) {
            for (int other = 0; other < i; other++) {
                assert_int_not_equal(cup.events[i].mode, cup.events[other].mode);
                assert_int_not_equal(cup.events[i].theme, cup.events[other].theme);
            }
        }
        assert_ptr_equal(modes[cup.events[CUP_EVENTS - 1].mode], &race_mode);
    }
    assert_int_equal(cup_load(CUP_OF_SEED, 42).events[3].seed, 208322); // saved cups rely on it
}

TEST(ties_go_to_the_better_places_and_then_to_the_latest_event) {
    assert_int_equal(winner_of((CupPlaces){{3, 5, 0, 0}}, (CupPlaces){{1, 11, 0, 0}}), 1);
    assert_int_equal(winner_of((CupPlaces){{1, 3, 3, 0}}, (CupPlaces){{4, 1, 2, 0}}), 1);
    assert_int_equal(winner_of((CupPlaces){{1, 1, 2, 2}}, (CupPlaces){{2, 2, 1, 1}}), 1);
    assert_int_equal(winner_of((CupPlaces){{2, 1, 2, 1}}, (CupPlaces){{1, 2, 1, 2}}), 0);
    assert_int_equal(winner_of((CupPlaces){{0, 0, 0, 0}}, (CupPlaces){{0, 20, 0, 0}}), 1);
}

TEST(each_table_starts_from_where_the_last_one_ended) {
    Random random = random_stream(1, "tables");
    for (int trial = 0; trial < 50; trial++) {
        CupRun run = cup_begin(CUP_OF_SEED, trial, SKILL_EASY, &(Setup){0}, 1 + trial % CUP_MAX_RIVALS);
        for (int event = 0; event < CUP_EVENTS; event++) {
            CupTable before = cup_table(&run, NULL, 0);
            for (int i = 0; i < run.rival_count; i++) {
                run.rivals[i].places.in[event] = (uint8_t)random_below(&random, 13);
            }
            run.events_run++;
            CupTable table = cup_table(&run, NULL, 0);
            for (int rank = 0; rank < table.count; rank++) {
                const CupRow *row = &table.rows[rank], *old = &before.rows[row->old_rank];
                assert_int_equal(old->index, row->index);
                assert_int_equal(old->points + cup_points(row->entrant.places.in[event]), row->points);
                assert_true(rank == 0 || row[-1].points >= row->points);
            }
        }
    }
}

TEST(rivals_keep_their_names_and_paints_in_whatever_class_is_driven) {
    Setup people = {.seat_count = 1, .seats = {{.paint = 0xe5322d, .person = true}}};
    for (int number = CUP_FIRST; number < CUP_COUNT; number++) {
        CupRun run = cup_begin(number, 7, SKILL_HARD, &people, CUP_USUAL_RIVALS);
        Cup cup = cup_load(number, 7);
        for (int event = 0; event < CUP_EVENTS; event++) {
            Setup setup = people;
            cup_set_up(&run, &cup.events[event], -1, &setup);
            assert_int_equal(setup.seat_count, 1 + CUP_USUAL_RIVALS);
            assert_int_equal(setup.limit_ticks > 0, setup.mode->usual_seconds > 0);
            for (int seat = 1; seat < setup.seat_count; seat++) {
                assert_string_equal(setup.seats[seat].name, run.rivals[seat - 1].driver.name);
                assert_int_not_equal(setup.seats[seat].paint, people.seats[0].paint);
                assert_int_equal(car_model_class(setup.seats[seat].car_model),
                                 car_model_class(setup.seats[0].car_model));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_designed_event_can_be_driven_and_every_cup_is_varied),
        cmocka_unit_test(a_seed_gives_four_modes_in_four_themes_and_ends_with_a_race),
        cmocka_unit_test(ties_go_to_the_better_places_and_then_to_the_latest_event),
        cmocka_unit_test(each_table_starts_from_where_the_last_one_ended),
        cmocka_unit_test(rivals_keep_their_names_and_paints_in_whatever_class_is_driven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
