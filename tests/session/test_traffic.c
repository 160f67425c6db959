#include "support/session/lan.h"
#include "support/town.h"

static Lan *taxi_lan(int people) {
    ServerDesc server = lan_server_desc(people);
    while (modes[server.rules.mode] != &taxi_mode) {
        server.rules.mode++;
    }
    server.rules.limit_ticks = 180 * TICK_HZ;
    return lan_create(server);
}

// The guest is ahead of the server, so the truth is run on to its tick. Returns how many are near.
static int assert_sees_the_traffic(const LanGuest *guest) {
    const WorldState *truth = &server_world(guest->lan->server)->state, *shown = &guest->view.shown;
    vec3s eye = shown->entities[max_int(guest->view.locals[0].seat, 0)].body.position;
    int near = 0;
    FOR_TRAFFIC(index) {
        const Entity *real = &truth->entities[index], *seen = &shown->entities[index];
        vec3s position =
            v3_along(real->body.position, real->body.velocity, (shown->tick - truth->tick) * TICK_S);
        float distance_m = glms_vec3_distance(eye, position);
        if (distance_m < 100) {
            near++;
            assert_int_equal(seen->type, ENTITY_TRAFFIC);
            assert_int_equal(seen->traffic.kind, real->traffic.kind);
            assert_between(glms_vec3_distance(seen->body.position, position), 0, 0.7f + distance_m / 30);
        } else if (distance_m > 2 * TRAFFIC_SEEN_M) {
            assert_int_equal(seen->type, ENTITY_NONE);
        }
    }
    return near;
}

TEST(on_a_lossy_link_all_see_the_same_traffic_for_few_bytes_and_autopilots_deliver) {
    const LinkFaults lossy = lan_faults(100, 10, 0.05f);
    Lan *lan = taxi_lan(2);
    lan_join_bots(lan, 2, lossy);
    lan_run_until(lan, PHASE_RACING, 20);
    lan_run(lan, 10);
    lan_join(lan, (ClientDesc){0}, lossy);
    lan_run(lan, 5);
    enum { SECONDS = 35 };
    int64_t before = lan->guests[0].host->bytes_addressed;
    int near = 0;
    for (int second = 0; second < SECONDS; second++) {
        lan_run(lan, 1);
        for (int i = 0; i < lan->guest_count; i++) {
            near += assert_sees_the_traffic(&lan->guests[i]);
        }
    }
    assert_between(near / (3.0 * SECONDS), 2, 20);
    double bytes_per_s = (double)(lan->guests[0].host->bytes_addressed - before) / SECONDS;
    assert_between(bytes_per_s, 500, 2000);
    Standing rows[MAX_SEATS];
    taxi_mode.standings(server_world(lan->server), rows);
    assert_in_range(rows[1].tallies[0], 1, 4);
    lan_free(lan);
}

TEST(a_client_feels_a_blow_in_the_same_tick_as_the_server_and_as_hard) {
    Level *level = town_level(2);
    Setup setup = town_setup(1, SKILL_NORMAL, 180);
    World *server = world_create(level, &setup), *client = world_create(level, &setup);
    Footprint target = footprint_of(server, MAX_SEATS);
    server->state.tick = 0;
    town_put_cab(server, 0, v2_along(target.at, target.forward, -target.half_length_m - 2), target.forward,
                 25);
    client->state = server->state;
    const Command commands[MAX_SEATS] = {0};
    world_step(server, commands);
    world_predict(client, seats_only(0), commands);
    assert_true(client->shoved[MAX_SEATS]);
    assert_int_equal(rig_count_events(client, 0, EVENT_IMPACT), 1);
    assert_between(rig_speed_mps(client), 8, 18);
    assert_true(fields_equal(entity_fields[ENTITY_CAR], &client->state.entities[0],
                             &server->state.entities[0], FIELD_CARRIED));
    world_free(client);
    rig_free(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_lossy_link_all_see_the_same_traffic_for_few_bytes_and_autopilots_deliver),
        cmocka_unit_test(a_client_feels_a_blow_in_the_same_tick_as_the_server_and_as_hard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
