// What a client must not take a server's word for.
#include "modes/laps.h"
#include "session/prediction.h"
#include "support/session/lan.h"

static Level *level;

static void hear(Prediction *prediction, int index, Entity entity) {
    static Snapshot snapshot;
    snapshot = (Snapshot){
        .tick = prediction->world->state.tick + 1, .own[0].driving = true, .count = 1, .indices = {index}};
    snapshot.others[0] = (Reckoning){.tick = snapshot.tick, .entity = entity};
    prediction_hear(prediction, &snapshot);
    prediction_step(prediction, (Command[MAX_LOCAL_PLAYERS]){0});
}

TEST(a_chaser_that_the_round_never_had_and_an_unknown_item_are_ignored) {
    static Prediction prediction;
    World *world = rig_world(level, 2, 0);
    const Entity *entities = world->state.entities;
    prediction_start(&prediction, world, (int[]){0, -1, -1, -1});
    Entity chaser = entities[0];
    chaser.type = ENTITY_CHASER;
    chaser.car.chase.out = true;
    hear(&prediction, MAX_ENTITIES - 1, chaser);
    assert_int_equal(entities[MAX_ENTITIES - 1].type, ENTITY_NONE);

    Entity rival = entities[1];
    for (int item = ITEM_PHASE; item <= ITEM_KIND_COUNT; item++) {
        rival.car.items.held = item;
        hear(&prediction, 1, rival);
        assert_int_equal(entities[1].car.items.held, ITEM_PHASE);
    }
    world_free(world);
}

TEST(a_round_with_a_pod_on_a_road_is_refused) {
    Setup setup = rig_setup(1, 0, SKILL_EASY, 1);
    setup.seats[0].car_model = CAR_MODEL_POD;
    ServerDesc server = lan_server_desc(1);
    server.solo_level = level;
    server.solo_setup = &setup;
    Lan *lan = lan_create(server);
    lan_join_bots(lan, 1, (LinkFaults){0});
    lan_run(lan, 1);
    assert_int_equal(lan->guests[0].view.status, CLIENT_ENDED);
    assert_string_equal(lan->guests[0].view.ending.message,
                        "the server sent something that this version cannot read");
    lan_free(lan);
}

TEST(an_event_far_outside_any_world_is_refused) {
    static Stream stream;
    const int length_size = 2, position_bits = 96;
    message_send(&stream, (Message){.type = MESSAGE_EVENT, .event = {.type = EVENT_IMPACT, .position.x = 1}});
    uint8_t *bytes = stream.backlog + length_size;
    int size = stream.backlog_size - length_size;
    Message message;
    assert_true(message_read(bytes, size, &message));
    // The position comes last, and its x is the first bit pattern that reads as 1.
    Bits bits = bits_reader(bytes, size);
    int at = 8 * size - position_bits + 1;
    do {
        bits.at = --at;
    } while (bits_unsigned(&bits, 0, 32) != 0x3f800000);
    bits = bits_writer(bytes, size);
    bits.at = at;
    bits_float(&bits, 1e30f, INFINITY);
    assert_false(message_read(bytes, size, &message));
}

TEST(lap_times_that_overflow_when_added_up_give_a_sane_hud) {
    World *world = rig_world(level, 1, 0);
    world->setup.laps = MAX_LAPS;
    Racer *racer = racer_of(world, 0);
    *racer = (Racer){.gates_passed = MAX_LAPS * level->gate_count, .run_up_ms = (1 << 30) - 1};
    for (int lap = 0; lap < MAX_LAPS; lap++) {
        racer->lap_ms[lap] = (1 << 24) - 1;
    }
    assert_int_equal(laps_hud(world, 0).lap_start_ms, INT32_MAX);
    world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaser_that_the_round_never_had_and_an_unknown_item_are_ignored),
        cmocka_unit_test(a_round_with_a_pod_on_a_road_is_refused),
        cmocka_unit_test(an_event_far_outside_any_world_is_refused),
        cmocka_unit_test(lap_times_that_overflow_when_added_up_give_a_sane_hud),
    };
    level = level_from_seed(1, THEME_NIGHT);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    level_free(level);
    return failures;
}
