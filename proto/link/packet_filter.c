#include "proto/link/packet_filter.h"

#include <stddef.h>
#include <string.h>

enum { MIN_FRAGMENT_BYTES = ENET_PROTOCOL_MINIMUM_MTU / 2 };

static size_t count_early(const ENetPeer *peer) {
  size_t count = 0;
  for (size_t i = 0; i < peer->channelCount; i++) {
    ENetChannel *channel = &peer->channels[i];
    if (!enet_list_empty(&channel->incomingReliableCommands))
      count += enet_list_size(&channel->incomingReliableCommands);
    if (!enet_list_empty(&channel->incomingUnreliableCommands))
      count += enet_list_size(&channel->incomingUnreliableCommands);
  }
  return count;
}

// Also gives the size of the data that follows the command.
static bool is_valid_command(const ENetProtocol *command, size_t *data_size) {
  *data_size = 0;
  switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
  case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
    *data_size = ENET_NET_TO_HOST_16(command->sendReliable.dataLength);
    return true;
  case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE:
    *data_size = ENET_NET_TO_HOST_16(command->sendUnreliable.dataLength);
    return true;
  case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT:
    *data_size = ENET_NET_TO_HOST_16(command->sendFragment.dataLength);
    return ENET_NET_TO_HOST_32(command->sendFragment.fragmentCount) <=
           ENET_NET_TO_HOST_32(command->sendFragment.totalLength) / MIN_FRAGMENT_BYTES + 1;
  case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
  case ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT:
    return false;
  default:
    return true;
  }
}

bool packet_filter_accepts(const ENetHost *host, size_t max_early) {
  const enet_uint8 *bytes = host->receivedData;
  size_t size = host->receivedDataLength;
  if (size < sizeof(enet_uint16))
    return false;
  unsigned head = (unsigned)bytes[0] << 8 | bytes[1];
  size_t at = head & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME ? sizeof(ENetProtocolHeader)
                                                         : offsetof(ENetProtocolHeader, sentTime);
  for (int count = 0; at < size; count++) {
    ENetProtocol command;
    size_t command_size = enet_protocol_command_size(
        (bytes[at] & ENET_PROTOCOL_COMMAND_MASK) < ENET_PROTOCOL_COMMAND_COUNT ? bytes[at] : 0);
    if (count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS || command_size == 0 ||
        command_size > size - at)
      return false;
    memcpy(&command, bytes + at, command_size);
    size_t data_size;
    if (!is_valid_command(&command, &data_size))
      return false;
    at += command_size + data_size;
  }
  size_t peer = head & ENET_PROTOCOL_MAXIMUM_PEER_ID;
  return peer >= host->peerCount || count_early(&host->peers[peer]) < max_early;
}
