#include "os/socket.h"
#include "support/check.h"

#include <string.h>

TEST(addresses_split_into_host_and_port) {
    const struct {
        const char *text, *host;
        int port;
    } cases[] = {
        {"garage.local", "garage.local", 1},
        {" 192.168.1.5:4000 ", "192.168.1.5", 4000},
        {"fe80::1%eth0", "fe80::1%eth0", 1},
        {"[::1]:65535", "::1", 65535},
        {"[::1]", "::1", 1},
        {"", NULL, 0},
        {":80", NULL, 0},
        {"host:", NULL, 0},
        {"host:65536", NULL, 0},
        {"host:12x", NULL, 0},
        {"two words", NULL, 0},
        {"[::1]80", NULL, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char host[64];
        int port = 1;
        Error error;
        assert_int_equal(address_split(cases[i].text, host, sizeof host, &port, &error),
                         cases[i].host != NULL);
        if (cases[i].host) {
            assert_string_equal(host, cases[i].host);
            assert_int_equal(port, cases[i].port);
        }
    }
}

TEST(a_packet_crosses_loopback_and_an_oversized_one_arrives_empty) {
    Socket socket;
    Error error;
    assert_true(socket_open(&socket, (SocketDesc){.bind = "127.0.0.1"}, &error));
    Address self = socket_address(&socket);
    Address from;
    float waited_s;
    uint8_t bytes[8] = "1234567";
    assert_int_equal(socket_receive(&socket, &from, bytes, 4, &waited_s), -1);
    for (int size = 4; size <= 8; size += 4) {
        socket_send(&socket, &self, bytes, size);
        socket_wait(&socket, 5);
        assert_int_equal(socket_receive(&socket, &from, bytes, 4, &waited_s), size == 4 ? 4 : 0);
        assert_true(address_equal(&from, &self) && address_is_loopback(&from));
    }

    Socket second;
    assert_false(socket_open(&second, (SocketDesc){.bind = "127.0.0.1", .port = (int)self.port}, &error));
    assert_non_null(strstr(error.message, "already in use"));
    socket_close(&socket);
}

TEST(an_address_is_written_as_it_is_read) {
    const char *const cases[][2] = {{"127.0.0.9", "127.0.0.9:80"}, {"::1", "[::1]:80"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        char text[ADDRESS_TEXT_SIZE];
        assert_int_equal(address_resolve(cases[i][0], 80, &address, 1, &error), 1);
        address_text(&address, text);
        assert_string_equal(text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_split_into_host_and_port),
        cmocka_unit_test(a_packet_crosses_loopback_and_an_oversized_one_arrives_empty),
        cmocka_unit_test(an_address_is_written_as_it_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
