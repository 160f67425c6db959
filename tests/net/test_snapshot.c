#include "core/random.h"
#include "net/message.h"
#include "net/snapshot.h"
#include "support/session/rig.h"

#include <string.h>

TEST(any_commands_survive_the_wire) {
    Random random = random_stream(1, "commands");
    for (int round = 0; round < 500; round++) {
        CommandBatch sent = {.round = round % 256,
                             .count = round % (COMMANDS_A_PACKET + 1),
                             .first_tick = round - COUNTDOWN_TICKS};
        for (int i = 0; i < sent.count; i++) {
            uint32_t noise = random_bits(&random);
            int8_t axis = (int8_t)((int32_t)noise >> (24 + round % 8));
            sent.commands[i] =
                (Command){.steer = axis,
                          .throttle = (int8_t)(noise >> 8),
                          .strafe = (int8_t)(axis / 100),
                          .aim_yaw = (int16_t)(round % 3 ? 0 : noise),
                          .aim_pitch = (int16_t)(axis * 9),
                          .frequency = noise % FREQUENCY_COUNT,
                          .sighted = noise & BUTTON_FIRE ? noise % (MAX_SEATS + 1) : 0,
                          .buttons = noise % (1 << COMMAND_BUTTON_BITS),
                          .shifts = noise & BUTTON_MANUAL_GEARS ? (noise >> 12) % COMMAND_SHIFTS_WRAP : 0};
        }
        uint8_t bytes[PACKET_SIZE];
        Bits writer = bits_writer(bytes, sizeof bytes);
        CommandBatch copy = sent;
        command_batch_code(&writer, &copy);
        CommandBatch read = {0};
        Bits reader = bits_reader(bytes, bits_size(&writer));
        command_batch_code(&reader, &read);
        assert_false(reader.failed);
        assert_memory_equal(read.commands, sent.commands, sizeof sent.commands);
        assert_int_equal(read.first_tick, sent.first_tick);
    }
}

TEST(a_snapshot_carries_the_own_car_exactly_and_as_many_others_as_fit) {
    World *world = rig_world(rig_plain(0.1f), 1, 0);
    rig_hold(world, rig_command(0.3f, 1, 0), 4);
    const Entity *car = &world->state.entities[0];
    Snapshot sent = {.tick = 240, .own = {{true, true, *car}}, .count = MAX_SEATS};
    for (int i = 0; i < MAX_SEATS; i++) {
        sent.indices[i] = i;
        sent.others[i] = (Reckoning){.acceleration = -i, .turn = i, .entity = snapshot_coarsen(car)};
    }
    uint8_t bytes[PACKET_SIZE];
    Bits writer = bits_writer(bytes, sizeof bytes);
    snapshot_write(&writer, &sent, 250);
    assert_in_range(bits_size(&writer), 210, 250);

    Snapshot read;
    Bits reader = bits_reader(bytes, bits_size(&writer));
    snapshot_read(&reader, &read);
    assert_false(reader.failed);
    assert_true(fields_equal(entity_fields[ENTITY_CAR], &read.own[0].entity, car, FIELD_CARRIED));
    assert_int_equal(read.count, sent.count);
    assert_in_range(read.count, 5, 8);
    const Reckoning *last = &read.others[read.count - 1];
    assert_true(fields_equal(entity_fields[ENTITY_CAR], &last->entity, &sent.others[0].entity, FIELD_SEEN));
    assert_int_equal(last->turn, read.count - 1);
    assert_near(reckoning_error_m(&last->entity, car), 0, 0.005);
    assert_near(last->entity.car.steer_rad, car->car.steer_rad, 0.01);
    assert_near(last->entity.car.wheels[1].travel_m, car->car.wheels[1].travel_m, 0.01);
    rig_free(world);
}

TEST(the_largest_lobby_fits_in_a_message) {
    static Stream stream;
    Message sent = {.type = MESSAGE_LOBBY, .selves = {31}, .lobby = {.rules.laps = MAX_LAPS}};
    memset(sent.lobby.name, 'n', NAME_SIZE - 1);
    memset(sent.lobby.rules.track_name, 't', TRACK_NAME_SIZE - 1);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        sent.lobby.players[i] =
            (Player){.presence = PLAYER_PRESENT, .seat = i, .points = 1000 * i, .ping_ms = MAX_PING_MS};
        memset(sent.lobby.players[i].profile.name, 'A' + i, NAME_SIZE - 1);
    }
    message_send(&stream, sent);
    Message read;
    const int length_size = 2;
    assert_true(message_read(stream.backlog + length_size, stream.backlog_size - length_size, &read));
    assert_string_equal(read.lobby.players[31].profile.name, sent.lobby.players[31].profile.name);
    assert_int_equal(read.lobby.players[31].points, 31000);
    assert_false(message_read(stream.backlog + length_size, stream.backlog_size - length_size - 1, &read));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_commands_survive_the_wire),
        cmocka_unit_test(a_snapshot_carries_the_own_car_exactly_and_as_many_others_as_fit),
        cmocka_unit_test(the_largest_lobby_fits_in_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
