#include "modes/modes.h"
#include "support/session/rig.h"

enum { SABRE = 1, BISON = 3, MANTA = CAR_MODEL_CAB + 1 };

// Of two people and six bots. Bit n stands for model n.
static unsigned models_in_field(const Mode *mode, int first, int second, int bots_model) {
    Setup setup = {.mode = mode, .seat_count = 2, .seats = {{.car_model = first}, {.car_model = second}}};
    match_add_bots_like(&setup, 6, 1, bots_model);
    unsigned models = 0;
    for (int seat = 0; seat < setup.seat_count; seat++) {
        models |= 1U << setup.seats[seat].car_model;
    }
    return models;
}

TEST(the_field_is_of_the_first_persons_class) {
    assert_int_equal(models_in_field(&race_mode, SABRE, MANTA, -1), 0x0f);
    assert_int_equal(models_in_field(&race_mode, MANTA, SABRE, -1), 0x30);
}

TEST(a_model_that_is_chosen_for_the_bots_decides_the_class) {
    assert_int_equal(models_in_field(&race_mode, SABRE, BISON, MANTA), 0x30);
    assert_int_equal(models_in_field(&race_mode, SABRE, SABRE, BISON), 1 << SABRE | 1 << BISON);
}

TEST(a_mode_may_allow_only_one_class) {
    Mode mode = {.car_classes = 1 << CAR_CLASS_HOVER};
    assert_int_equal(models_in_field(&mode, SABRE, BISON, SABRE), 0x30);
    assert_int_equal(match_next_model(&mode, BISON, 0), CAR_MODEL_CAB);
    assert_int_equal(match_next_model(&mode, MANTA, 1), CAR_MODEL_CAB);
    assert_int_equal(match_next_model(&mode, CAR_MODEL_CAB, -1), MANTA);
    assert_int_equal(match_next_model(&race_mode, CAR_MODEL_CAB, -1), BISON);
}

TEST(bots_fill_the_usual_field_and_never_more_than_the_seats) {
    assert_int_equal(rig_setup(3, BOTS_FILL_GRID, SKILL_EASY, 1).seat_count, race_mode.usual_seats);
    assert_int_equal(rig_setup(9, BOTS_FILL_GRID, SKILL_EASY, 1).seat_count, 9);
    assert_int_equal(rig_setup(3, MAX_SEATS, SKILL_EASY, 1).seat_count, MAX_SEATS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_field_is_of_the_first_persons_class),
        cmocka_unit_test(a_model_that_is_chosen_for_the_bots_decides_the_class),
        cmocka_unit_test(a_mode_may_allow_only_one_class),
        cmocka_unit_test(bots_fill_the_usual_field_and_never_more_than_the_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
