#include "level/city/routes.h"
#include "support/town.h"

static const Command parked[MAX_SEATS] = {{.buttons = BUTTON_HANDBRAKE}};

static World *town(uint32_t seed) {
    Setup setup = town_setup(1, SKILL_NORMAL, 3600);
    World *world = world_create(town_level(seed), &setup);
    world->state.tick = 0;
    return world;
}

static void town_free(World *world) {
    Level *level = (Level *)world->level;
    world_free(world);
    level_free(level);
}

static void assert_touches_nobody(const World *world, int index) {
    Footprint own = footprint_of(world, index);
    Footprints near;
    footprints_near(world, own.at, 10, index, &near);
    for (int i = 0; i < near.count; i++) {
        assert_true(footprints_overlap(&own, &near.items[i]).depth_m <= 0);
    }
}

static void assert_on_the_right(const World *world, int index) {
    const City *city = world->level->city;
    Footprint own = footprint_of(world, index);
    StreetPlace place = routes_locate(city, own.at);
    const Street *street = &city->streets[place.street];
    for (int i = world->state.tick % 8; i < city->block_count; i += 8) {
        assert_true(city->blocks[i].kerb.count == 0 ||
                    polygon_depth_m(&city->blocks[i].kerb, own.at) < -0.5f);
    }
    if (place.along_m > street->mouths_m[0] + 8 &&
        place.along_m < street->length_m - street->mouths_m[1] - 8) {
        const StreetPlan *plan = &street_plans[street->kind];
        float right_m = -place.offset_m * glms_vec2_dot(own.forward, street->direction);
        assert_int_not_equal(plan->lane_count, 0);
        assert_near(right_m, plan->lanes_m[right_m > plan->lanes_m[0] + 1], 0.1);
    }
}

TEST(left_alone_for_ten_minutes_it_keeps_its_lanes_and_its_distance_and_keeps_moving) {
    enum { TICKS = 600 * TICK_HZ };
    World *world = town(4);
    world->state.entities[0].body.position.x = 5000;
    float gone_m[MAX_ENTITIES] = {0};
    for (; world->state.tick < TICKS; world->state.tick++) {
        traffic_behaviour.move_all(world);
        int index = MAX_SEATS + world->state.tick % TRAFFIC_COUNT;
        const Entity *entity = &world->state.entities[index];
        assert_int_equal(entity->type, ENTITY_TRAFFIC);
        assert_between(entity->body.spin.z, -1.6, 1.6);
        assert_on_the_right(world, index);
        for (int i = index % 16; i < TRAFFIC_COUNT; i += 64) {
            assert_touches_nobody(world, MAX_SEATS + i);
        }
        gone_m[index] += entity->traffic.speed_mps * TRAFFIC_COUNT * TICK_S;
    }
    int recycled = 0;
    FOR_TRAFFIC(index) {
        assert_between(gone_m[index], 4000, 8500);
        recycled += world->state.entities[index].traffic.trips;
    }
    assert_between(recycled, 0, 8);
    town_free(world);
}

// Removes all but one vehicle of that kind, which has a long way to go along its lane.
static int single_out(World *world, TrafficKind kind, float ahead_m) {
    int chosen = -1;
    FOR_TRAFFIC(index) {
        const Motorist *motorist = &world->state.entities[index].traffic;
        if (chosen < 0 && motorist->kind == (int)kind && motorist->free_m > ahead_m) {
            chosen = index;
        } else {
            world_remove(world, index);
        }
    }
    assert_true(chosen >= 0);
    return chosen;
}

TEST(it_stops_for_a_cab_in_its_lane_and_then_drives_round) {
    World *world = town(2);
    int index = single_out(world, TRAFFIC_SALOON, 42);
    Footprint start = footprint_of(world, index);
    town_put_cab(world, 0, v2_along(start.at, start.forward, 14), start.forward, 0);
    bool stopped = false;
    while (glms_vec2_distance(footprint_of(world, index).at, start.at) < 38) {
        assert_true(world->state.tick < 20 * TICK_HZ);
        world_step(world, parked);
        assert_touches_nobody(world, index);
        stopped |= world->state.entities[index].traffic.speed_mps == 0;
    }
    assert_true(stopped);
    town_free(world);
}

// Sends the cab into its side, and returns at the blow.
static void ram(World *world, int index, float angle_rad, float speed_mps) {
    Footprint target = footprint_of(world, index);
    vec2s turn = v2_heading(angle_rad);
    vec2s way = v2_along(glms_vec2_scale(target.forward, turn.x), v2_left(target.forward), turn.y);
    town_put_cab(world, 0, v2_along(target.at, way, -2.6f - footprint_reach_m(&target, way)), way, speed_mps);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        world_step(world, parked);
        for (const Event *event = world->events.items; event < world->events.items + world->events.count;
             event++) {
            if (event->type == EVENT_IMPACT && event->seat == 0 && event->entity == index) {
                return;
            }
        }
    }
    fail_msg("it was never hit");
}

TEST(a_blow_shares_its_momentum_by_mass) {
    const TrafficKind kinds[] = {TRAFFIC_HATCHBACK, TRAFFIC_BUS};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        World *world = town(2);
        int index = single_out(world, kinds[i], 10);
        ram(world, index, 0, 25);
        float cab_kg = world_car_spec(world, 0)->mass_kg, own_kg = traffic_specs[kinds[i]].mass_kg;
        float cab_mps = glms_vec2_dot(footprint_of(world, 0).velocity, footprint_of(world, index).forward);
        float own_mps = glms_vec2_norm(footprint_of(world, index).velocity);
        assert_near((cab_kg * cab_mps + own_kg * own_mps) / (cab_kg * 25 + own_kg * 3), 1, 0.06);
        assert_between(own_mps - cab_mps, 2, 6);
        town_free(world);
    }
}

static void assert_outside_buildings(const World *world, int index) {
    const City *city = world->level->city;
    Footprint own = footprint_of(world, index);
    for (int corner = 0; corner < FOOTPRINT_CORNERS; corner++) {
        vec2s at = footprint_corner(&own, corner);
        assert_true(polygon_depth_m(&city->border, at) > -0.05f);
        for (const Block *block = city->blocks; block < city->blocks + city->block_count; block++) {
            assert_true(block->use != BLOCK_BUILT || polygon_depth_m(&block->plot, at) < 0.05f);
        }
    }
}

TEST(however_it_is_hit_it_stays_out_of_the_walls_and_gets_back_to_a_lane) {
    enum { TRIALS = 30 };
    World *world = town(3);
    static WorldState fresh;
    fresh = world->state;
    int rejoined = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        world->state = fresh;
        int index = MAX_SEATS + trial;
        FOR_TRAFFIC(other) {
            if (other != index) {
                world_remove(world, other);
            }
        }
        ram(world, index, 0.9f * trial, 20 + trial);
        const Motorist *motorist = &world->state.entities[index].traffic;
        world->state.entities[0].body.position.x = 5000;
        for (; motorist->state != TRAFFIC_IN_LANE; world->state.tick++) {
            assert_true(world->state.tick < 30 * TICK_HZ);
            traffic_behaviour.move_all(world);
            if (world->state.tick % 20 == 0) {
                assert_outside_buildings(world, index);
            }
        }
        rejoined += motorist->trips == 0;
    }
    assert_between(rejoined, TRIALS * 2 / 3.0, TRIALS);
    town_free(world);
}

TEST(a_crash_goes_the_same_way_after_a_rewind_into_another_world) {
    World *world = town(5), *other = town(5);
    ram(world, MAX_SEATS, 2, 30);
    other->state = world->state;
    for (int tick = 0; tick < 8 * TICK_HZ; tick++) {
        world_step(world, parked);
        world_step(other, parked);
    }
    assert_int_equal(world_hash(world), world_hash(other));
    town_free(world);
    town_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_alone_for_ten_minutes_it_keeps_its_lanes_and_its_distance_and_keeps_moving),
        cmocka_unit_test(it_stops_for_a_cab_in_its_lane_and_then_drives_round),
        cmocka_unit_test(a_blow_shares_its_momentum_by_mass),
        cmocka_unit_test(however_it_is_hit_it_stays_out_of_the_walls_and_gets_back_to_a_lane),
        cmocka_unit_test(a_crash_goes_the_same_way_after_a_rewind_into_another_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
