#include "level/short_cuts.h"
#include "sim/items.h"
#include "support/session/rig.h"

enum { CARS = 3, MANTA = 5 };
static const Command use = {.buttons = BUTTON_USE_ITEM};

static World *item_world(const Level *level, int seats, int model) {
    Setup setup = rig_setup(seats, 0, SKILL_HARD, 3);
    setup.twists.choices[TWIST_ITEMS] = 1;
    for (int i = 0; i < seats; i++) {
        setup.seats[i].car_model = model;
    }
    World *world = world_create(level, &setup);
    world->state.tick = 0;
    return world;
}

// One race of cars, back at its green light. It lasts as long as the program.
static World *fresh_race(void) {
    static World *world;
    static WorldState start;
    if (!world) {
        world = item_world(level_from_seed(7, THEME_DESERT), CARS, 0);
        start = world->state;
    }
    world->state = start;
    return world;
}

static Entity *first_of(World *world, EntityType type) {
    for (Entity *entity = world->state.entities; entity < world->state.entities + MAX_ENTITIES; entity++) {
        if (entity->type == (int)type) {
            return entity;
        }
    }
    return NULL;
}

static CarItems *items_of(World *world, int seat) {
    return &world->state.entities[seat].car.items;
}

static void use_item(World *world, int seat, ItemKind kind) {
    Command commands[MAX_SEATS] = {0};
    commands[seat] = use;
    items_of(world, seat)->held = kind;
    world_step(world, commands);
}

TEST(a_box_gives_one_item_after_a_roll_and_comes_back) {
    World *world = fresh_race();
    const Entity *box = first_of(world, ENTITY_BOX);
    NavPoint place = nav_locate(world->level, box->body.position);
    rig_launch_on_road(world, 0, place.distance_m - 6, place.offset_m, 20);
    rig_hold(world, use, 0.5f);
    assert_true(box->box.gone_ticks > 0);
    assert_int_not_equal(items_of(world, 0)->held, ITEM_NONE);
    assert_int_equal(items_ready(items_of(world, 0)), ITEM_NONE);
    rig_hold(world, rig_command(0, 0, 1), 1.5f);
    assert_int_equal(box->box.gone_ticks, 0);
    assert_int_not_equal(items_ready(items_of(world, 0)), ITEM_NONE);
}

TEST(the_draw_leans_to_the_place_and_the_leader_gets_no_pulse) {
    int first[ITEM_KIND_COUNT] = {0}, last[ITEM_KIND_COUNT] = {0};
    for (uint32_t seed = 0; seed < 2000; seed++) {
        first[items_draw(seed, 0)]++;
        last[items_draw(seed, 1)]++;
    }
    assert_int_equal(first[ITEM_NONE] + last[ITEM_NONE] + first[ITEM_PULSE], 0);
    assert_true(last[ITEM_BOOST] > 2 * first[ITEM_BOOST] && first[ITEM_SHIELD] > 2 * last[ITEM_SHIELD]);
    for (ItemKind kind = ITEM_BOOST; kind < ITEM_KIND_COUNT; kind++) {
        assert_in_range(last[kind], 20, 900);
    }
}

// How long 450 m of open tarmac take at full throttle, from 30 m/s.
static float run_s(World *world, ItemKind kind) {
    rig_launch(world, 0, v2(0, -100), 0, 30);
    *items_of(world, 0) = (CarItems){0};
    if (kind == ITEM_BOOST) {
        use_item(world, 0, kind);
    } else if (kind != ITEM_NONE) {
        items_harm(items_of(world, 0), kind);
    }
    int ticks = 0;
    for (; rig_body(world)->position.x < 450 && ticks < 30 * TICK_HZ; ticks++) {
        rig_hold(world, rig_command(0, 1, 0), TICK_S);
    }
    return ticks * TICK_S;
}

TEST(a_boost_gains_and_a_hit_costs_a_second_or_two_in_either_class) {
    for (int model = 0; model <= MANTA; model += MANTA) {
        World *world = rig_world(rig_plain(0), 1, model);
        world->setup.twists.choices[TWIST_ITEMS] = 1;
        float plain_s = run_s(world, ITEM_NONE);
        assert_between(plain_s - run_s(world, ITEM_BOOST), 0.7, 2.5);
        assert_between(run_s(world, ITEM_OIL) - plain_s, 0.7, 2.2);
        assert_between(run_s(world, ITEM_PULSE) - plain_s, 1, 2.5);
        rig_free(world);
    }
}

TEST(oil_catches_the_car_behind_and_then_dries_unless_it_has_a_shield) {
    for (int shielded = 0; shielded < 2; shielded++) {
        World *world = fresh_race();
        rig_launch_on_road(world, 1, 60, 0, 25);
        rig_launch_on_road(world, 0, 40, 0, 25);
        use_item(world, 1, ITEM_OIL);
        items_of(world, 0)->shield_ticks = shielded * ITEM_SHIELD_TICKS;
        rig_hold(world, rig_command(0, 0, 0), 1.3f);
        assert_int_equal(items_of(world, 1)->slide_ticks, 0);
        assert_int_equal(items_of(world, 0)->slide_ticks > 0, !shielded);
        assert_int_equal(first_of(world, ENTITY_SLICK) != NULL, shielded);
    }
}

TEST(a_pulse_follows_the_road_to_the_car_ahead_and_breaks_on_a_shield) {
    for (int shielded = 0; shielded < 2; shielded++) {
        World *world = fresh_race();
        for (int seat = 0; seat < CARS; seat++) {
            rig_launch_on_road(world, seat, -200.0f + 90 * seat, 2, 0);
        }
        rig_hold(world, (Command){0}, TICK_S);
        items_of(world, 1)->shield_ticks = shielded * ITEM_SHIELD_TICKS;
        use_item(world, 0, ITEM_PULSE);
        assert_true(pulse_threat_m(&world->state, 1) < 90 && pulse_threat_m(&world->state, 2) == INFINITY);
        const Entity *pulse = first_of(world, ENTITY_PULSE);
        while (pulse->pulse.spent_ticks == 0) {
            assert_int_equal(nav_locate(world->level, pulse->body.position).zone, ZONE_ROAD);
            rig_hold(world, (Command){0}, TICK_S);
        }
        assert_int_equal(items_of(world, 1)->stun_ticks > 0, !shielded);
        assert_int_equal(items_of(world, 1)->shield_ticks + items_of(world, 2)->stun_ticks, 0);
        assert_false(!shielded && items_harm(items_of(world, 1), ITEM_OIL));
    }
}

TEST(a_phased_car_passes_through_another) {
    World *world = fresh_race();
    rig_launch_on_road(world, 1, 55, 0, 0);
    rig_launch_on_road(world, 0, 40, 0, 20);
    use_item(world, 0, ITEM_PHASE);
    assert_int_equal(rig_drive(world, rig_command(0, 0, 0), 1.5f, EVENT_IMPACT), 0);
    assert_true(rig_car(world)->distance_m > 62);
}

// Returns how far beyond the gate it ends.
static float charge_gate(World *world, int which, float speed_mps, int phase_ticks) {
    Pose gate = short_cut_gate(world->level, &first_of(world, ENTITY_SHORT_CUT)->short_cut, which);
    vec3s forward = axes_of(gate.orientation).forward;
    vec3s from = short_cut_ground(world->level, v3_xy(v3_along(gate.position, forward, -5)));
    *rig_body(world) = (Body){.orientation = gate.orientation,
                              .position = v3_along(from, v3(0, 0, 1), 0.7f),
                              .velocity = glms_vec3_scale(forward, speed_mps)};
    NavPoint place = nav_locate(world->level, from);
    car_note_place(rig_car(world), place);
    rig_car(world)->reset_m = floorf(place.distance_m);
    *items_of(world, 0) = (CarItems){.phase_ticks = phase_ticks};
    rig_hold(world, rig_command(0, 0.3f, 0), 0.6f);
    return glms_vec3_dot(glms_vec3_sub(rig_body(world)->position, gate.position), forward);
}

TEST(a_gate_is_solid_at_any_speed_but_never_shuts_on_a_phased_car) {
    for (int gate = 0; gate < 2; gate++) {
        assert_true(charge_gate(fresh_race(), gate, 15, 0) < -1);
        assert_true(charge_gate(fresh_race(), gate, 75, 0) < -1);
        assert_true(charge_gate(fresh_race(), gate, 20, 2) > 3);
    }
}

TEST(short_cuts_are_shorter_clear_of_props_and_pass_every_timing_gate) {
    for (uint32_t seed = 1; seed <= 2; seed++) {
        Level *level = level_from_seed(seed, theme_of_seed(seed));
        ShortCut cuts[SHORT_CUTS_MOST];
        int count = short_cuts_find(level, cuts);
        assert_in_range(count, 1, SHORT_CUTS_MOST);
        for (const ShortCut *cut = cuts; cut < cuts + count; cut++) {
            float length_m = 0;
            for (int i = 0; i < 100; i++) {
                vec2s at = short_cut_point(cut, i / 100.0f), next = short_cut_point(cut, (i + 1) / 100.0f);
                length_m += glms_vec2_distance(at, next);
                for (const Prop *prop = level->props; prop < level->props + level->prop_count; prop++) {
                    assert_true(glms_vec2_distance(at, v3_xy(prop->position)) > SHORT_CUT_HALF_WIDTH_M);
                }
            }
            assert_true(length_m < cut->to_m - cut->from_m);
            for (const Gate *gate = level->gates; gate < level->gates + level->gate_count; gate++) {
                vec2s centre = v3_xy(gate->centre);
                assert_true(gate->distance_m < cut->from_m || gate->distance_m > cut->to_m ||
                            glms_vec2_distance(centre, short_cut_point(cut, short_cut_nearest(cut, centre))) <
                                gate->half_width_m);
            }
        }
        level_free(level);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_gives_one_item_after_a_roll_and_comes_back),
        cmocka_unit_test(the_draw_leans_to_the_place_and_the_leader_gets_no_pulse),
        cmocka_unit_test(a_boost_gains_and_a_hit_costs_a_second_or_two_in_either_class),
        cmocka_unit_test(oil_catches_the_car_behind_and_then_dries_unless_it_has_a_shield),
        cmocka_unit_test(a_pulse_follows_the_road_to_the_car_ahead_and_breaks_on_a_shield),
        cmocka_unit_test(a_phased_car_passes_through_another),
        cmocka_unit_test(a_gate_is_solid_at_any_speed_but_never_shuts_on_a_phased_car),
        cmocka_unit_test(short_cuts_are_shorter_clear_of_props_and_pass_every_timing_gate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
