#include "app/options.h"
#include "modes/modes.h"
#include "support/check.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    char words[256];
    Options options;
    Error error;
} Line;

static bool parse(Line *line, const char *text) {
    char *argv[32] = {0};
    int argc = 0;
    snprintf(line->words, sizeof line->words, "nightshift %s", text);
    for (char *word = strtok(line->words, " "); word; word = strtok(NULL, " ")) {
        argv[argc++] = word;
    }
    return options_parse(&line->options, argc, argv, &line->error);
}

TEST(values_are_read_in_either_form_and_any_case) {
    Line line;
    assert_true(parse(
        &line,
        "screenshot --seed=4294967295 --skill HARD --size 640x360 --without fog,bloom --at -1.5 --out a.PNG"));
    assert_int_equal(line.options.seed, UINT32_MAX);
    assert_int_equal(line.options.skill, SKILL_HARD);
    assert_int_equal(line.options.height, 360);
    assert_int_equal(line.options.without, 1 << EFFECT_FOG | 1 << EFFECT_BLOOM);
    assert_near(line.options.at_s, -1.5, 0);
}

TEST(flags_that_go_anywhere_may_come_before_the_command) {
    Line line;
    assert_true(parse(&line, "--json --telemetry t.csv simulate --bots 32"));
    assert_true(line.options.json);
    assert_int_equal(line.options.verb, VERB_SIMULATE);
}

TEST(a_server_keeps_its_modes_in_order) {
    Line line;
    assert_true(parse(&line, "server --mode race --mode tag,Rally,tag"));
    assert_int_equal(line.options.turn_count, 3);
    assert_string_equal(mode_names[line.options.mode], "tag");
    assert_string_equal(mode_names[line.options.turns[1]], "rally");
    assert_string_equal(mode_names[line.options.turns[2]], "tag");
}

TEST(wrong_usage_says_what_is_wrong) {
    const char *const cases[][2] = {
        {"fly", "unknown command 'fly'"},
        {"play --fast", "unknown option '--fast'"},
        {"play now", "unexpected 'now'"},
        {"track --laps 2", "--laps does not go with track"},
        {"track --seed", "--seed needs a value (N)"},
        {"track --seed 4294967296", "--seed takes a whole number from 0 to 4294967295, not '4294967296'"},
        {"track --seed -1", "not '-1'"},
        {"track --seed 0x10", "not '0x10'"},
        {"track --seed 1 --track a.json", "give --seed or --track, not both"},
        {"track --out a.txt", "ends in .png, .json or .csv"},
        {"play --skill mad", "--skill takes easy, normal or hard, not 'mad'"},
        {"play --bots 32", "at most 31"},
        {"play --seconds nan", "a number of seconds"},
        {"play --autopilot=no", "takes no value"},
        {"simulate --bots 0", "needs at least one bot"},
        {"bench --size 1280", "a size such as 1280x720"},
        {"bench --without fog,", "--without takes shadows"},
        {"play --mode race,tag", "not 'race,tag'"},
        {"server --mode race,", "--mode takes race"},
        {"server --mode tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag,tag",
         "at most 16 modes"},
        {"server --mode race,free-roam", "free-roam never ends by itself"},
        {"server --mode race,taxi --car sabre", "the sabre cannot enter taxi"},
        {"server --mode race,tag --cup seed", "give --cup or a list of modes"},
        {"screenshot", "needs one --out"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Line line;
        if (parse(&line, cases[i][0]) || !strstr(line.error.message, cases[i][1])) {
            fail_msg("'%s' should fail with \"%s\"", cases[i][0], cases[i][1]);
        }
    }
}

TEST(a_person_takes_the_first_seat_and_bots_count_apart) {
    Line line;
    static const Track track = {.laps = 3};
    assert_true(parse(&line, "play --car sabre --seconds 2.5"));
    Setup setup = options_setup(&line.options, &track, &(SeatSetup){.name = "Me", .person = true});
    assert_int_equal(setup.seat_count, 8);
    assert_true(setup.seats[0].person && !setup.seats[1].person);
    assert_string_equal(car_model_names[setup.seats[0].car_model], "sabre");
    assert_int_equal(setup.laps, 3);
    assert_int_equal(setup.limit_ticks, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_read_in_either_form_and_any_case),
        cmocka_unit_test(flags_that_go_anywhere_may_come_before_the_command),
        cmocka_unit_test(a_server_keeps_its_modes_in_order),
        cmocka_unit_test(wrong_usage_says_what_is_wrong),
        cmocka_unit_test(a_person_takes_the_first_seat_and_bots_count_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
