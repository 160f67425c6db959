#include "session/tick_clock.h"

#include "sim/world.h"

// A command waits up to a tick for its packet, and must be there when its tick begins.
static const double base_margin_ticks = 1.5;
// Each further packet that may carry it comes this much later.
static const double retry_ticks = 2;
static const double shared_margin_ticks = 5;
static const double max_lead_ticks = 60;
static const double max_slew = 0.04;
// Going back freezes the picture, and must not follow from the shared lead ending at the green light.
static const double jump_forwards_ticks = 12;
static const double jump_back_ticks = 24;
// A snapshot this far from its expected time means that the server's clock has been set.
static const double start_again_ticks = 30;

void tick_clock_hear(TickClock *clock, int32_t tick, double now_s) {
    double surprise = tick - now_s * TICK_HZ - clock->heard_offset;
    clock->samples = fabs(surprise) > start_again_ticks ? 1 : clock->samples + 1;
    clock->heard_offset += surprise * fmax(1.0 / clock->samples, 0.04);
}

double tick_clock_lead(const Connection *connection) {
    double retries = ramp(0.002f, 0.015f, connection->loss) + ramp(0.08f, 0.15f, connection->loss);
    return fmin((connection->rtt_s + connection->jitter_s) * TICK_HZ + base_margin_ticks +
                    retries * retry_ticks,
                max_lead_ticks);
}

double tick_clock_shared_lead(const Connection *connection, float slowest_rtt_s) {
    // Half of its own round trip only brings a client level with the server.
    const float slowest_counted_s = 0.4f;
    float slowest_s = fmaxf(fminf(slowest_rtt_s, slowest_counted_s), connection->rtt_s);
    return fmin((connection->rtt_s + slowest_s) / 2 * TICK_HZ + shared_margin_ticks, max_lead_ticks);
}

double tick_clock_read(TickClock *clock, double lead_ticks, double now_s) {
    double error = clock->heard_offset + lead_ticks - clock->offset;
    bool jumps = clock->read_s == 0 || error > jump_forwards_ticks || error < -jump_back_ticks;
    double most = jumps ? INFINITY : max_slew * TICK_HZ * (now_s - clock->read_s);
    clock->offset += fmax(-most, fmin(error, most));
    clock->read_s = now_s;
    return now_s * TICK_HZ + clock->offset;
}

int tick_clock_credible_lag(const Connection *connection) {
    const int slack_ticks = 8; // for the wait between snapshots, and for the picture to ease over to one
    return (int)ceil(tick_clock_lead(connection)) + slack_ticks;
}
