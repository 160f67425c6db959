#include "app/telemetry.h"

#include "os/clock.h"
#include "sim/mode.h"

#include <errno.h>
#include <string.h>

static bool cannot_write(const char *path, Error *error) {
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool telemetry_open(Telemetry *telemetry, const char *path, Error *error) {
    *telemetry = (Telemetry){.path = path};
    if (!path) {
        return true;
    }
    telemetry->file = fopen(path, "w");
    if (!telemetry->file) {
        return cannot_write(path, error);
    }
    fputs("tick,seat,x_m,y_m,z_m,speed_mps,lap,resets,clock_s\n", telemetry->file);
    return true;
}

void telemetry_write(Telemetry *telemetry, const World *world, const WorldState *shown) {
    if (!telemetry->file || shown->tick < 0) {
        return;
    }
    double clock_s = clock_now_s();
    for (int seat = 0; seat < world->setup.seat_count; seat++) {
        const Entity *entity = &shown->entities[seat];
        vec3s at = entity->body.position;
        fprintf(telemetry->file, "%d,%d,%.3f,%.3f,%.3f,%.3f,%d,%d,%.4f\n", shown->tick, seat, at.x, at.y,
                at.z, glms_vec3_norm(entity->body.velocity), world->setup.mode->hud(world, seat).lap,
                entity->car.resets, clock_s);
    }
    // A script may be following the file.
    if (shown->tick % (TICK_HZ / 10) == 0) {
        fflush(telemetry->file);
    }
}

static void write_tick(void *telemetry, const World *world, const WorldState *poses) {
    telemetry_write(telemetry, world, poses);
}

TickHook telemetry_hook(Telemetry *telemetry) {
    return (TickHook){telemetry ? write_tick : NULL, telemetry};
}

bool telemetry_close(Telemetry *telemetry, Error *error) {
    FILE *file = telemetry->file;
    telemetry->file = NULL;
    if (!file) {
        return true;
    }
    bool lost_rows = ferror(file);
    if (fclose(file) != 0) {
        return cannot_write(telemetry->path, error);
    }
    return !lost_rows || error_set(error, "cannot write all of %s: is the disk full?", telemetry->path);
}
