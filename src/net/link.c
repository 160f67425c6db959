#include "net/link.h"

static void send_packet(void *socket, const Packet *packet) {
    socket_send(socket, &packet->address, packet->bytes, packet->size);
}

static bool receive_packet(void *socket, Packet *packet) {
    packet->size = socket_receive(socket, &packet->address, packet->bytes, PACKET_SIZE, &packet->waited_s);
    return packet->size >= 0;
}

Link link_over_socket(Socket *socket) {
    return (Link){socket, send_packet, receive_packet};
}
