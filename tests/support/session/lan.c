#include "support/session/lan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double step_s = 0.002;
static const float near_m = 60;

ServerDesc lan_server_desc(int start_with) {
    return (ServerDesc){
        .name = "Test",
        .rules = {.seed = 1, .theme = THEME_NIGHT, .laps = 1, .skill = SKILL_HARD, .bot_car_model = -1},
        .start_with = start_with,
    };
}

static bool trace(vec3s (*positions)[MAX_SEATS], const World *world, const WorldState *poses) {
    bool traced = poses->tick >= 0 && poses->tick < LAN_TRACE_TICKS;
    for (int seat = 0; traced && seat < world->setup.seat_count; seat++) {
        positions[poses->tick][seat] = poses->entities[seat].body.position;
    }
    return traced;
}

static void trace_server(void *context, const World *world, const WorldState *poses) {
    Lan *lan = context;
    lan->last_tick = trace(lan->truth, world, poses) ? poses->tick : lan->last_tick;
}

static void trace_guest(void *context, const World *world, const WorldState *poses) {
    LanGuest *guest = context;
    trace(guest->drawn, world, poses);
    guest->green_s = poses->tick == 0 ? guest->lan->net->now_s : guest->green_s;
}

Lan *lan_create(ServerDesc server) {
    Arena arena = {0};
    Lan *lan = ARENA_NEW(&arena, Lan);
    lan->arena = arena;
    lan->net = memory_net_create(&lan->arena, 1024, 1);
    lan->net->now_s = 1000;
    lan->truth = arena_alloc(&lan->arena, LAN_TRACE_TICKS, sizeof *lan->truth);
    server.link = memory_net_link(lan->net, 0);
    server.on_tick = (TickHook){trace_server, lan};
    lan->server = server_create(&server);
    return lan;
}

void lan_free(Lan *lan) {
    for (int i = 0; i < lan->guest_count; i++) {
        lan_leave(&lan->guests[i]);
    }
    server_free(lan->server, lan->net->now_s);
    for (int i = 0; i < lan->level_count; i++) {
        level_free(lan->levels[i]);
    }
    arena_free(&lan->arena);
}

LanGuest *lan_join(Lan *lan, ClientDesc client, LinkFaults faults) {
    assert_true(lan->guest_count < LAN_MAX_GUESTS);
    LanGuest *guest = &lan->guests[lan->guest_count++];
    guest->lan = lan;
    guest->host = &lan->net->hosts[lan->guest_count];
    guest->host->faults = faults;
    guest->drawn = arena_alloc(&lan->arena, LAN_TRACE_TICKS, sizeof *guest->drawn);
    if (!client.profile.name[0]) {
        snprintf(client.profile.name, NAME_SIZE, "Guest %d", lan->guest_count);
    }
    client.link = memory_net_link(lan->net, lan->guest_count);
    client.addresses = &lan->net->hosts[0].address;
    client.address_count = 1;
    client.on_tick = (TickHook){trace_guest, guest};
    guest->client = client_create(&client, lan->net->now_s);
    return guest;
}

void lan_join_bots(Lan *lan, int count, LinkFaults faults) {
    for (int i = 0; i < count; i++) {
        lan_join(lan, (ClientDesc){.autopilot = true, .profile.car_model = i % CAR_MODEL_COUNT}, faults);
    }
}

void lan_leave(LanGuest *guest) {
    client_free(guest->client, guest->lan->net->now_s);
    guest->client = NULL;
}

static const Level *level_of(Lan *lan, const Track *track) {
    for (int i = 0; i < lan->level_count; i++) {
        const Track *built = &lan->levels[i]->track;
        if (track_fingerprint(built) == track_fingerprint(track)) {
            return lan->levels[i];
        }
    }
    assert_true(lan->level_count < COUNT_OF(lan->levels));
    return lan->levels[lan->level_count++] = level_build(track);
}

static void update_guest(LanGuest *guest, double now_s) {
    // As on a socket, a packet wakes it.
    if (!guest->client || guest->frozen || (now_s < guest->wake_s && !memory_host_has_mail(guest->host))) {
        return;
    }
    guest->wake_s = client_update(guest->client, now_s);
    int load = client_wanted_load(guest->client);
    if (load != 0 && load != guest->load) {
        guest->load = load;
        guest->level = level_of(guest->lan, client_track(guest->client));
        client_load(guest->client, load, guest->level);
    }
}

static void step(Lan *lan) {
    double now_s = lan->net->now_s += step_s;
    if (lan->server && !lan->stalled && (now_s >= lan->wake_s || memory_host_has_mail(&lan->net->hosts[0]))) {
        lan->wake_s = server_update(lan->server, now_s);
    }
    for (int i = 0; i < lan->guest_count; i++) {
        update_guest(&lan->guests[i], now_s);
    }
}

void lan_run(Lan *lan, double seconds) {
    for (long i = lround(seconds / step_s); i > 0; i--) {
        step(lan);
    }
    for (LanGuest *guest = lan->guests; guest < lan->guests + lan->guest_count; guest++) {
        if (guest->client) {
            client_read(guest->client, &guest->view);
        }
    }
}

void lan_run_until(Lan *lan, Phase phase, double seconds) {
    for (double end_s = lan->net->now_s + seconds;
         server_lobby(lan->server)->phase != phase && lan->net->now_s < end_s;) {
        step(lan);
    }
    assert_int_equal(server_lobby(lan->server)->phase, phase);
    lan_run(lan, 0);
}

static int compare_floats(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

static float percentile(float *values, int count, int percent) {
    qsort(values, count, sizeof *values, compare_floats);
    return count > 0 ? values[(int64_t)(count - 1) * percent / 100] : 0;
}

LanErrors lan_errors(const Lan *lan) {
    int seats = server_world(lan->server)->setup.seat_count;
    Arena arena = {0};
    float *own = ARENA_ARRAY(&arena, float, lan->guest_count * lan->last_tick);
    float *near = ARENA_ARRAY(&arena, float, lan->guest_count * lan->last_tick * seats);
    int own_count = 0;
    int near_count = 0;
    for (const LanGuest *guest = lan->guests; guest < lan->guests + lan->guest_count; guest++) {
        for (int i = 0; i < lan->last_tick * seats && guest->view.seat >= 0; i++) {
            const vec3s *truth = lan->truth[i / seats];
            int seat = i % seats;
            float error_m = glms_vec3_distance(guest->drawn[i / seats][seat], truth[seat]);
            if (seat == guest->view.seat) {
                own[own_count++] = error_m;
            } else if (glms_vec3_distance(truth[seat], truth[guest->view.seat]) < near_m) {
                near[near_count++] = error_m;
            }
        }
    }
    LanErrors errors = {percentile(own, own_count, 95), percentile(near, near_count, 95),
                        percentile(own, own_count, 100)};
    arena_free(&arena);
    return errors;
}

void lan_assert_same_standings(const Lan *lan) {
    const World *world = server_world(lan->server);
    Standing expected[MAX_SEATS];
    world->setup.mode->standings(world, expected);
    for (const LanGuest *guest = lan->guests; guest < lan->guests + lan->guest_count; guest++) {
        if (!guest->client || guest->frozen) {
            continue;
        }
        Standing rows[MAX_SEATS];
        assert_true(guest->view.playing && guest->view.world.state.over);
        world->setup.mode->standings(&guest->view.world, rows);
        for (int i = 0; i < world->setup.seat_count; i++) {
            assert_int_equal(rows[i].seat, expected[i].seat);
            assert_int_equal(rows[i].finished, expected[i].finished);
            assert_memory_equal(&rows[i].time_ms, &expected[i].time_ms,
                                sizeof *rows - offsetof(Standing, time_ms));
        }
    }
}
