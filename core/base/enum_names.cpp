#include "core/base/enum_names.h"

namespace plumbline {

Error unknownChoice(std::string_view name, const std::vector<std::string>& known) {
    return Error(Message::tr("\"%1\" is not known. Choose one of: %2.")
                     .arg(std::string(name))
                     .arg(Message::list(known)));
}

} // namespace plumbline
