// Prints the table in docs/protocol.md: what dead reckoning's threshold costs in bytes and buys in error.
#include "support/session/lan.h"

#include <stdio.h>

enum { CARS = 8, RACE_S = 60, SEEDS = 3, ROW_GAP_M = 30 };

static void print_row(const char *label, float tolerance, int obstacles) {
    double down = 0;
    double up = 0;
    double own_m = 0;
    double near_m = 0;
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        ServerDesc server = lan_server_desc(CARS);
        server.rules.seed = seed;
        server.rules.laps = 3;
        server.rules.limit_ticks = RACE_S * TICK_HZ;
        server.tolerance = tolerance;
        static Track track;
        if (obstacles > 0) {
            track_generate(&track, seed, THEME_NIGHT);
            track.obstacle_count = 0;
            rig_strew(&track, obstacles, 60, ROW_GAP_M);
            server.track = &track;
        }
        Lan *lan = lan_create(server);
        lan_join_bots(lan, CARS, lan_faults(100, 10, 0.05f));
        lan_run_until(lan, PHASE_RACING, 10);
        MemoryHost before = lan->net->hosts[0];
        double start_s = lan->net->now_s;
        lan_run_until(lan, PHASE_RESULTS, RACE_S + 10);
        double client_s = CARS * (lan->net->now_s - start_s);
        down += (double)(lan->net->hosts[0].bytes_sent - before.bytes_sent) / client_s / SEEDS;
        up += (double)(lan->net->hosts[0].bytes_addressed - before.bytes_addressed) / client_s / SEEDS;
        LanErrors errors = lan_errors(lan);
        own_m += errors.own_p95_m / SEEDS;
        near_m += errors.near_p95_m / SEEDS;
        lan_free(lan);
    }
    printf("| %s | %.0f | %.0f | %.3f | %.2f |\n", label, down, up, own_m, near_m);
    fflush(stdout);
}

int main(void) {
    puts("| Thresholds | Down, B/s | Up, B/s | Own car, m | Cars within 60 m, m |\n|---|---|---|---|---|");
    print_row("as shipped", 1, 0);
    print_row("as shipped, through 128 obstacles", 1, TRACK_MAX_OBSTACLES);
    print_row("every car at a fixed 30 Hz", -1, 0);
    print_row("a quarter", 0.25f, 0);
    print_row("half", 0.5f, 0);
    print_row("twice", 2, 0);
    print_row("four times", 4, 0);
    return 0;
}
