// Any bytes, to each decoder of what is inside a session's packets.
#include "fuzz/messages.h"
#include "net/snapshot.h"
#include "sim/behaviour.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Stream stream;
    memset(&stream, 0, offsetof(Stream, backlog));
    int length = size < MESSAGE_SIZE ? (int)size : MESSAGE_SIZE;

    // A server passes some messages on, so whatever is read must be fit to write.
    Message message;
    if (message_read(data, length, &message)) {
        message_send(&stream, message);
        // A track's pieces add up from input to input.
        static Track track;
        if (message.type == MESSAGE_TRACK) {
            message_add_track_piece(&track, &message.track);
            assert(track.point_count <= TRACK_MAX_POINTS && track.obstacle_count <= TRACK_MAX_OBSTACLES);
        }
    }

    Bits bits = bits_reader(data, length);
    while (!bits.failed) {
        stream_read(&stream, &bits, 0);
        while (message_receive(&stream, &message)) {
        }
    }

    Snapshot snapshot;
    bits = bits_reader(data, length);
    snapshot_read(&bits, &snapshot);
    for (int i = 0; i < snapshot.count && !bits.failed; i++) {
        assert(behaviour_of(&snapshot.others[i].entity)->seated == (snapshot.indices[i] < MAX_SEATS));
    }

    CommandBatch batch = {0};
    bits = bits_reader(data, length);
    command_batch_code(&bits, &batch);
    return 0;
}

static void make_samples(void) {
    fuzz_sample_messages(-1);
}
