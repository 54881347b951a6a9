#include "app/cli/command_line.h"
#include "app/cli/utf8_terminal.h"

int main(int argc, char** argv) {
    const plumbline::Utf8Terminal terminal;
    return plumbline::runCommandLine(argc, argv);
}
