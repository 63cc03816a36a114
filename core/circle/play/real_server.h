#pragma once

#include "core/play/server_rules.h"

namespace wj::circle {

/// Plays a copy of the world on tbaMUD.
///
/// Left to itself, that server listens on every interface unless it reads an address in `etc/config`, which
/// many derived games never do. So it is sealed, and can open no port at all. It is started as after its own
/// reboot in place, a “copyover”, with its characters made and their connections open already.
const play::ServerRules &serverRules();
/// Has the server only load a copy of the world, with `-c`.
const play::ServerRules &loaderRules();

play::CharacterChoices mortalChoices();
/// A throw-away character for each seat, and the list by which the server gives them their connections.
WorldFiles playerFiles(const play::Visit &visit, int room);
/// The lines of scripts that best fit an error in the server's log. That names a trigger or only its owner,
/// and never a line, so they are told by the words that it quotes.
QList<play::LogSource> scriptLinesBehind(const World &world, const QString &logged);

} // namespace wj::circle
