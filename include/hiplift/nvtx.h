// NVTX's attribute structs, domains and labels, on rocTX, which records only an event's text.
#ifndef HIPLIFT_NVTX_H
#define HIPLIFT_NVTX_H

#include <roctracer/roctx.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define HIPLIFT_NVTX_VERSION 3

typedef struct hipliftNvtxDomain *hipliftNvtxDomainHandle_t;
// Points to a copy of the text.
typedef struct hipliftNvtxString *hipliftNvtxStringHandle_t;

typedef enum hipliftNvtxColorType_t {
  HIPLIFT_NVTX_COLOR_UNKNOWN,
  HIPLIFT_NVTX_COLOR_ARGB
} hipliftNvtxColorType_t;

typedef enum hipliftNvtxMessageType_t {
  HIPLIFT_NVTX_MESSAGE_UNKNOWN,
  HIPLIFT_NVTX_MESSAGE_TYPE_ASCII,
  HIPLIFT_NVTX_MESSAGE_TYPE_UNICODE,
  HIPLIFT_NVTX_MESSAGE_TYPE_REGISTERED
} hipliftNvtxMessageType_t;

typedef enum hipliftNvtxPayloadType_t {
  HIPLIFT_NVTX_PAYLOAD_UNKNOWN,
  HIPLIFT_NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  HIPLIFT_NVTX_PAYLOAD_TYPE_INT64,
  HIPLIFT_NVTX_PAYLOAD_TYPE_DOUBLE,
  HIPLIFT_NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  HIPLIFT_NVTX_PAYLOAD_TYPE_INT32,
  HIPLIFT_NVTX_PAYLOAD_TYPE_FLOAT
} hipliftNvtxPayloadType_t;

typedef union hipliftNvtxMessageValue_t {
  const char *ascii;
  const wchar_t *unicode;
  hipliftNvtxStringHandle_t registered;
} hipliftNvtxMessageValue_t;

typedef struct hipliftNvtxEventAttributes_t {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  hipliftNvtxMessageValue_t message;
} hipliftNvtxEventAttributes_t;
#define HIPLIFT_NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(hipliftNvtxEventAttributes_t))

// Wide text is narrowed, and cut to this many bytes.
typedef char hipliftNvtxBuffer[256];

static inline const char *hipliftNvtxNarrow(const wchar_t *text, hipliftNvtxBuffer buffer) {
  return snprintf(buffer, sizeof(hipliftNvtxBuffer), "%ls", text) < 0 ? "" : buffer;
}

static inline const char *hipliftNvtxText(const hipliftNvtxEventAttributes_t *event,
                                          hipliftNvtxBuffer buffer) {
  if (!event || event->messageType == HIPLIFT_NVTX_MESSAGE_UNKNOWN || !event->message.ascii)
    return "";
  if (event->messageType == HIPLIFT_NVTX_MESSAGE_TYPE_UNICODE)
    return hipliftNvtxNarrow(event->message.unicode, buffer);
  return event->message.ascii;
}

// Defines the forms of `name` that take wide text, attributes, and a domain with attributes.
#define HIPLIFT_DEFINE_EVENT(Result, name, target, give)                                           \
  static inline Result hipliftNvtx##name##W(const wchar_t *text) {                                 \
    hipliftNvtxBuffer buffer;                                                                      \
    give target(hipliftNvtxNarrow(text, buffer));                                                  \
  }                                                                                                \
  static inline Result hipliftNvtx##name##Ex(const hipliftNvtxEventAttributes_t *event) {          \
    hipliftNvtxBuffer buffer;                                                                      \
    give target(hipliftNvtxText(event, buffer));                                                   \
  }                                                                                                \
  static inline Result hipliftNvtxDomain##name##Ex(hipliftNvtxDomainHandle_t domain,               \
                                                   const hipliftNvtxEventAttributes_t *event) {    \
    (void)domain;                                                                                  \
    give hipliftNvtx##name##Ex(event);                                                             \
  }
HIPLIFT_DEFINE_EVENT(void, Mark, roctxMarkA, )
HIPLIFT_DEFINE_EVENT(int, RangePush, roctxRangePushA, return)
HIPLIFT_DEFINE_EVENT(roctx_range_id_t, RangeStart, roctxRangeStartA, return)
#undef HIPLIFT_DEFINE_EVENT

static inline int hipliftNvtxDomainRangePop(hipliftNvtxDomainHandle_t domain) {
  (void)domain;
  return roctxRangePop();
}

static inline void hipliftNvtxDomainRangeEnd(hipliftNvtxDomainHandle_t domain,
                                             roctx_range_id_t range) {
  (void)domain;
  roctxRangeStop(range);
}

// rocTX has one domain. Null is NVTX's handle for its default domain.
static inline hipliftNvtxDomainHandle_t hipliftNvtxDomainCreate(const void *name) {
  (void)name;
  return NULL;
}

static inline void hipliftNvtxDomainDestroy(hipliftNvtxDomainHandle_t domain) { (void)domain; }

// The copy lasts as long as the program, as NVTX has no call that releases one.
static inline hipliftNvtxStringHandle_t
hipliftNvtxDomainRegisterStringA(hipliftNvtxDomainHandle_t domain, const char *text) {
  size_t size = __builtin_strlen(text) + 1;
  void *copy = malloc(size);
  (void)domain;
  return (hipliftNvtxStringHandle_t)(copy ? __builtin_memcpy(copy, text, size) : NULL);
}

// Labels for threads, devices, streams and categories are shown only by NVIDIA's profilers. Without
// one attached, NVTX drops them too.
static inline void hipliftNvtxNameNumber(uint32_t number, const void *name) {
  (void)number, (void)name;
}

static inline void hipliftNvtxNameHandle(const void *handle, const void *name) {
  (void)handle, (void)name;
}

static inline void hipliftNvtxDomainNameCategory(hipliftNvtxDomainHandle_t domain,
                                                 uint32_t category, const void *name) {
  (void)domain, (void)category, (void)name;
}

#endif
