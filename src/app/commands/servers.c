#include "app/commands/commands.h"

#include "app/report.h"
#include "net/browser.h"
#include "os/clock.h"
#include "os/process.h"

// Long enough to ask three times.
#define SEARCH_S 1.7
#define POLL_S 0.05

static cJSON *report_listing(const Listing *listing) {
    char address[ADDRESS_TEXT_SIZE];
    address_text(&listing->address, address);
    cJSON *row = cJSON_CreateObject();
    cJSON_AddStringToObject(row, "name", listing->advert.name);
    cJSON_AddStringToObject(row, "address", address);
    cJSON_AddBoolToObject(row, "compatible", listing->compatible);
    report_add_number(row, "players", listing->advert.players);
    cJSON_AddBoolToObject(row, "password", listing->advert.locked);
    cJSON_AddBoolToObject(row, "racing", listing->advert.racing);
    return row;
}

bool command_servers(const Options *options, Error *error) {
    Socket socket;
    if (!socket_open(&socket, (SocketDesc){0}, error)) {
        return false;
    }
    Browser browser;
    browser_open(&browser, link_over_socket(&socket));
    for (double end_s = clock_now_s() + SEARCH_S; clock_now_s() < end_s && !process_stop_requested();) {
        browser_search(&browser, clock_now_s());
        socket_wait(&socket, POLL_S);
    }
    socket_close(&socket);

    cJSON *report = cJSON_CreateObject();
    cJSON *rows = cJSON_AddArrayToObject(report, "servers");
    for (int i = 0; i < browser.count; i++) {
        cJSON_AddItemToArray(rows, report_listing(&browser.servers[i]));
    }
    report_print(report, options->json);
    return true;
}
