// The four MPI calls that training needs, for Node. `boostwood build-mpi` compiles this against the cluster's
// own MPI.

#define NAPI_VERSION 8
#define MPICH_SKIP_MPICXX
#define OMPI_SKIP_MPICXX

#include <mpi.h>
#include <node_api.h>

#include <array>
#include <chrono>
#include <climits>
#include <thread>

namespace {

// MPI's own wait spins, which starves the rank that it waits for if the two share a core.
void await(MPI_Request& request) {
  using namespace std::chrono_literals;
  const auto begun = std::chrono::steady_clock::now();
  for (int done = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE) == MPI_SUCCESS && done == 0;) {
    if (std::chrono::steady_clock::now() - begun < 50ms) {
      std::this_thread::yield();
    } else {
      std::this_thread::sleep_for(100us);
    }
  }
}

// The arguments of an exchange: an array, and the operation or the root.
struct Message {
  void* data = nullptr;
  int count = 0;
  int number = 0;
};

bool readMessage(napi_env env, napi_callback_info info, napi_typedarray_type wanted, Message& message) {
  std::array<napi_value, 2> args{};
  size_t given = args.size();
  size_t length = 0;
  napi_typedarray_type type{};
  const bool isValid =
      napi_get_cb_info(env, info, &given, args.data(), nullptr, nullptr) == napi_ok &&
      napi_get_typedarray_info(env, args[0], &type, &length, &message.data, nullptr, nullptr) == napi_ok &&
      napi_get_value_int32(env, args[1], &message.number) == napi_ok && type == wanted && length <= INT_MAX;
  if (!isValid) napi_throw_type_error(env, nullptr, "MPI was given a wrong array, or one that is too long.");
  message.count = static_cast<int>(length);
  return isValid;
}

// Returns the rank, the number of ranks, and the number of those that share this machine.
napi_value start(napi_env env, napi_callback_info /*info*/) {
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  void* data = nullptr;
  napi_value buffer = nullptr;
  napi_value facts = nullptr;
  if (napi_create_arraybuffer(env, 3 * sizeof(int), &data, &buffer) != napi_ok) return nullptr;
  int* numbers = static_cast<int*>(data);
  MPI_Comm_rank(MPI_COMM_WORLD, &numbers[0]);
  MPI_Comm_size(MPI_COMM_WORLD, &numbers[1]);
  MPI_Comm_size(machine, &numbers[2]);
  MPI_Comm_free(&machine);
  napi_create_typedarray(env, napi_int32_array, 3, buffer, 0, &facts);
  return facts;
}

// Takes the largest values if the number is 1, and otherwise the sums.
napi_value reduce(napi_env env, napi_callback_info info) {
  Message message;
  if (!readMessage(env, info, napi_float64_array, message) || message.count == 0) return nullptr;
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Iallreduce(MPI_IN_PLACE, message.data, message.count, MPI_DOUBLE,
                 message.number == 1 ? MPI_MAX : MPI_SUM, MPI_COMM_WORLD, &request);
  await(request);
  return nullptr;
}

napi_value broadcast(napi_env env, napi_callback_info info) {
  Message message;
  if (!readMessage(env, info, napi_uint8_array, message) || message.count == 0) return nullptr;
  MPI_Request request = MPI_REQUEST_NULL;
  MPI_Ibcast(message.data, message.count, MPI_BYTE, message.number, MPI_COMM_WORLD, &request);
  await(request);
  return nullptr;
}

napi_value finish(napi_env /*env*/, napi_callback_info /*info*/) {
  MPI_Finalize();
  return nullptr;
}

}  // namespace

NAPI_MODULE_INIT() {
  const auto method = [](const char* name, napi_callback call) {
    return napi_property_descriptor{name, nullptr, call, nullptr, nullptr, nullptr, napi_default, nullptr};
  };
  const std::array methods{method("start", start), method("reduce", reduce), method("broadcast", broadcast),
                           method("finish", finish)};
  napi_define_properties(env, exports, methods.size(), methods.data());
  return exports;
}
