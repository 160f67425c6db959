#include "core/random.h"
#include "support/session/rig.h"

#include <string.h>

enum { SEATS = 12, REWIND_TICKS = 20 };

// Flat out and erratic, which soon makes a pile-up against the rails.
static void reckless_commands(Random *random, Command commands[MAX_SEATS]) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (random_chance(random, 0.06f)) {
            commands[seat] = rig_command(random_range(random, -0.7f, 0.7f), 1, 0);
            commands[seat].buttons |= random_chance(random, 0.1f) ? BUTTON_HANDBRAKE : 0;
        }
        commands[seat].buttons &= ~BUTTON_RESET;
        commands[seat].buttons |= random_chance(random, 0.001f) ? BUTTON_RESET : 0;
    }
}

static void count_impacts(const World *world, int *between_cars, int *with_scenery) {
    for (int i = 0; i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        *between_cars += event->type == EVENT_IMPACT && event->other >= 0;
        *with_scenery += event->type == EVENT_IMPACT && event->other < 0;
    }
}

TEST(restoring_and_stepping_again_is_bit_exact_in_a_world_with_another_history) {
    int between_cars = 0;
    int with_scenery = 0;
    for (uint32_t seed = 1; seed <= 3; seed++) {
        World *world = rig_world(level_from_seed(seed, THEME_NIGHT), SEATS, seed % CAR_MODEL_POD);
        World *other = rig_world(world->level, SEATS, seed % CAR_MODEL_POD);
        Random random = random_stream(seed, "commands");
        Command commands[REWIND_TICKS + 1][MAX_SEATS] = {0};
        for (int round = 0; round < 50; round++) {
            WorldState saved = world->state;
            memcpy(commands[0], commands[REWIND_TICKS], sizeof commands[0]);
            for (int tick = 1; tick <= REWIND_TICKS; tick++) {
                memcpy(commands[tick], commands[tick - 1], sizeof commands[0]);
                reckless_commands(&random, commands[tick]);
                world_step(world, commands[tick]);
                count_impacts(world, &between_cars, &with_scenery);
            }
            rig_hold(other, rig_command(1, 1, 0), 0.2f);
            other->state = saved;
            for (int tick = 1; tick <= REWIND_TICKS; tick++) {
                world_step(other, commands[tick]);
            }
            assert_memory_equal(&other->state, &world->state, sizeof saved);
            assert_int_equal(world_hash(other), world_hash(world));
            assert_int_equal(other->events.count, world->events.count);
        }
        world_free(other);
        rig_free(world);
    }
    assert_between(between_cars, 100, 1e6);
    assert_between(with_scenery, 100, 1e6);
}

TEST(the_field_tables_cover_every_word_of_the_state) {
    World *world = rig_world(rig_plain(0), 1, 0);
    FieldTable table = entity_fields[ENTITY_CAR];
    size_t covered = 0;
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        covered += field->count * sizeof(int32_t);
        for (int element = 0;
             element < field->count && strcmp(field->name, "type") != 0 && !(field->flags & FIELD_UNHASHED);
             element++) {
            uint64_t before = world_hash(world);
            field_set(field, &world->state.entities[0], element,
                      field_get(field, &world->state.entities[0], element) ^ 1);
            assert_int_not_equal(world_hash(world), before);
        }
    }
    assert_int_equal(covered, offsetof(Entity, car) + sizeof(Car) -
                                  (sizeof(Body) - offsetof(Body, spin) - sizeof(vec3s)));
    rig_free(world);
}

TEST(the_next_tick_depends_only_on_the_carried_fields) {
    World *world = rig_world(level_from_seed(2, THEME_NIGHT), SEATS, 0);
    FieldTable table = entity_fields[ENTITY_CAR];
    Random random = random_stream(2, "commands");
    Command commands[MAX_SEATS] = {0};
    for (int tick = 0; tick < 600; tick++) {
        reckless_commands(&random, commands);
        WorldState stripped = world->state;
        for (const Field *field = table.fields; field < table.fields + table.count; field++) {
            for (int element = 0; element < field->count && !(field->flags & FIELD_CARRIED); element++) {
                field_set(field, &stripped.entities[tick % SEATS], element, 0);
            }
        }
        world_step(world, commands);
        uint64_t whole = world_hash(world);
        world->state = stripped;
        world_step(world, commands);
        assert_int_equal(world_hash(world), whole);
    }
    rig_free(world);
}

TEST(people_start_behind_the_bots_and_the_countdown_ends_at_tick_zero) {
    Setup setup = rig_setup(2, 5, SKILL_HARD, 1);
    World *world = world_create(level_from_seed(1, THEME_NIGHT), &setup);
    assert_int_equal(setup.mode->hud(world, 2).place, 1);
    assert_int_equal(setup.mode->hud(world, 0).place, 6);
    assert_int_equal(setup.mode->hud(world, 1).place, 7);
    int expected = 3;
    while (world->state.tick < 0) {
        rig_hold(world, (Command){0}, TICK_S);
        if (rig_count_events(world, -1, EVENT_COUNTDOWN)) {
            assert_int_equal(world->events.items[0].value, expected);
            assert_int_equal(world->state.tick, -TICK_HZ * expected--);
        }
    }
    assert_int_equal(expected, -1);
    rig_free(world);
}

TEST(blending_goes_between_ticks_but_never_across_a_reset) {
    World *world = rig_world(rig_plain(0), 1, 0);
    rig_launch(world, 0, v2(500, 0), 0, 60);
    WorldState before = world->state;
    WorldState shown;
    rig_hold(world, (Command){0}, TICK_S);
    world_state_blend(&before, &world->state, 0.25f, &shown);
    assert_near(shown.entities[0].body.position.x, 500.25, 0.01);

    rig_hold(world, (Command){.buttons = BUTTON_RESET}, TICK_S);
    world_state_blend(&before, &world->state, 0.25f, &shown);
    assert_memory_equal(&shown.entities[0], &world->state.entities[0], sizeof(Entity));
    rig_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(restoring_and_stepping_again_is_bit_exact_in_a_world_with_another_history),
        cmocka_unit_test(the_field_tables_cover_every_word_of_the_state),
        cmocka_unit_test(the_next_tick_depends_only_on_the_carried_fields),
        cmocka_unit_test(people_start_behind_the_bots_and_the_countdown_ends_at_tick_zero),
        cmocka_unit_test(blending_goes_between_ticks_but_never_across_a_reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
