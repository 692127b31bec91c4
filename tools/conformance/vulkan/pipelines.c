// Builds Vulkan pipelines under the validation layers. Each line of input describes one; see ../src/spirv/vulkan.ts.
// For each it prints one line: the ids of the errors that the layers reported, or nothing.
#include <stdio.h>
#include <stdlib.h>
#include <vulkan/vulkan.h>

enum { MAX = 64, SETS = 4, INPUTS = 4 };
#define TYPE(name) .sType = VK_STRUCTURE_TYPE_##name

static VkDevice device;

static VkBool32 report(VkDebugUtilsMessageSeverityFlagBitsEXT severity, VkDebugUtilsMessageTypeFlagsEXT type,
                       const VkDebugUtilsMessengerCallbackDataEXT *data, void *user) {
  printf("%s ", data->pMessageIdName);
  return VK_TRUE; // The driver need not survive an invalid pipeline.
}

static uint32_t number(void) {
  uint32_t value;
  if (scanf("%u", &value) != 1) exit(0);
  return value;
}

static void open_device(void) {
  const char *layer = "VK_LAYER_KHRONOS_validation", *extension = VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
  VkApplicationInfo application = {TYPE(APPLICATION_INFO), .apiVersion = VK_API_VERSION_1_3};
  VkInstanceCreateInfo wanted = {TYPE(INSTANCE_CREATE_INFO), .pApplicationInfo = &application, .enabledLayerCount = 1,
                                 .ppEnabledLayerNames = &layer, .enabledExtensionCount = 1, .ppEnabledExtensionNames = &extension};
  VkInstance instance;
  VkPhysicalDevice physical;
  uint32_t one = 1;
  if (vkCreateInstance(&wanted, NULL, &instance) || vkEnumeratePhysicalDevices(instance, &one, &physical) < 0) exit(2);
  VkPhysicalDeviceVulkan13Features v13 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_3_FEATURES)};
  VkPhysicalDeviceVulkan12Features v12 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_2_FEATURES), .pNext = &v13};
  VkPhysicalDeviceVulkan11Features v11 = {TYPE(PHYSICAL_DEVICE_VULKAN_1_1_FEATURES), .pNext = &v12};
  VkPhysicalDeviceFeatures2 features = {TYPE(PHYSICAL_DEVICE_FEATURES_2), .pNext = &v11};
  vkGetPhysicalDeviceFeatures2(physical, &features);
  // Without it, the types of neighbouring stages must match exactly.
  v13.maintenance4 = VK_FALSE;
  float priority = 1;
  VkDeviceQueueCreateInfo queue = {TYPE(DEVICE_QUEUE_CREATE_INFO), .queueCount = 1, .pQueuePriorities = &priority};
  VkDeviceCreateInfo info = {TYPE(DEVICE_CREATE_INFO), .pNext = &features, .queueCreateInfoCount = 1, .pQueueCreateInfos = &queue};
  if (vkCreateDevice(physical, &info, NULL, &device)) exit(2);
  VkDebugUtilsMessengerCreateInfoEXT listener = {TYPE(DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT), .pfnUserCallback = report,
                                                 .messageSeverity = VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                 .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT};
  VkDebugUtilsMessengerEXT messenger;
  ((PFN_vkCreateDebugUtilsMessengerEXT)vkGetInstanceProcAddr(instance, "vkCreateDebugUtilsMessengerEXT"))(instance, &listener, NULL, &messenger);
}

static VkShaderModule read_module(void) {
  uint32_t count = number(), *words = malloc(4 * count);
  for (uint32_t i = 0; i < count; i++) words[i] = number();
  VkShaderModuleCreateInfo info = {TYPE(SHADER_MODULE_CREATE_INFO), .codeSize = 4 * count, .pCode = words};
  VkShaderModule module = VK_NULL_HANDLE;
  vkCreateShaderModule(device, &info, NULL, &module);
  free(words);
  return module;
}

static VkPipelineLayout read_layout(void) {
  VkDescriptorSetLayout sets[SETS];
  for (int set = 0; set < SETS; set++) {
    VkDescriptorSetLayoutBinding bindings[MAX] = {0};
    VkDescriptorSetLayoutCreateInfo info = {TYPE(DESCRIPTOR_SET_LAYOUT_CREATE_INFO), .bindingCount = number(), .pBindings = bindings};
    for (uint32_t i = 0; i < info.bindingCount; i++) {
      bindings[i].binding = number();
      bindings[i].descriptorType = number();
      bindings[i].descriptorCount = number();
      bindings[i].stageFlags = number();
    }
    vkCreateDescriptorSetLayout(device, &info, NULL, &sets[set]);
  }
  VkPushConstantRange ranges[2];
  VkPipelineLayoutCreateInfo info = {TYPE(PIPELINE_LAYOUT_CREATE_INFO), .setLayoutCount = SETS, .pSetLayouts = sets,
                                     .pushConstantRangeCount = number(), .pPushConstantRanges = ranges};
  for (uint32_t i = 0; i < info.pushConstantRangeCount; i++) {
    ranges[i].stageFlags = number();
    ranges[i].offset = number();
    ranges[i].size = 256 - ranges[i].offset;
  }
  VkPipelineLayout layout = VK_NULL_HANDLE;
  vkCreatePipelineLayout(device, &info, NULL, &layout);
  return layout;
}

// One subpass with input attachments and no colour ones: a fragment output that nothing takes is no error.
static VkRenderPass make_pass(void) {
  VkAttachmentDescription attachments[INPUTS];
  VkAttachmentReference inputs[INPUTS];
  for (uint32_t i = 0; i < INPUTS; i++) {
    attachments[i] = (VkAttachmentDescription){.format = VK_FORMAT_R8G8B8A8_UNORM, .samples = 1,
                                               .initialLayout = VK_IMAGE_LAYOUT_GENERAL, .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
    inputs[i] = (VkAttachmentReference){i, VK_IMAGE_LAYOUT_GENERAL};
  }
  VkSubpassDescription subpass = {.inputAttachmentCount = INPUTS, .pInputAttachments = inputs};
  VkRenderPassCreateInfo info = {TYPE(RENDER_PASS_CREATE_INFO), .attachmentCount = INPUTS, .pAttachments = attachments,
                                 .subpassCount = 1, .pSubpasses = &subpass};
  VkRenderPass pass;
  vkCreateRenderPass(device, &info, NULL, &pass);
  return pass;
}

static void build_pipeline(VkRenderPass pass) {
  VkPipelineShaderStageCreateInfo stages[2];
  char names[2][256];
  uint32_t count = number(), usable = 1;
  for (uint32_t i = 0; i < count; i++) {
    stages[i] = (VkPipelineShaderStageCreateInfo){TYPE(PIPELINE_SHADER_STAGE_CREATE_INFO), .stage = number(), .pName = names[i]};
    if (scanf("%255s", names[i]) != 1) exit(2);
    usable &= (stages[i].module = read_module()) != VK_NULL_HANDLE;
  }
  VkPipelineLayout layout = read_layout();
  VkVertexInputAttributeDescription attributes[MAX] = {0};
  VkVertexInputBindingDescription buffer = {.stride = 16};
  VkPipelineVertexInputStateCreateInfo vertices = {TYPE(PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO), .vertexBindingDescriptionCount = 1,
      .pVertexBindingDescriptions = &buffer, .vertexAttributeDescriptionCount = number(), .pVertexAttributeDescriptions = attributes};
  for (uint32_t i = 0; i < vertices.vertexAttributeDescriptionCount; i++) {
    attributes[i].location = number();
    attributes[i].format = number();
  }
  VkPipelineInputAssemblyStateCreateInfo assembly = {TYPE(PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO), .topology = number()};
  VkViewport viewport = {.width = 1, .height = 1};
  VkRect2D scissor = {{0, 0}, {1, 1}};
  VkPipelineViewportStateCreateInfo view = {TYPE(PIPELINE_VIEWPORT_STATE_CREATE_INFO), .viewportCount = 1, .pViewports = &viewport,
                                            .scissorCount = 1, .pScissors = &scissor};
  VkPipelineRasterizationStateCreateInfo raster = {TYPE(PIPELINE_RASTERIZATION_STATE_CREATE_INFO), .lineWidth = 1};
  VkPipelineMultisampleStateCreateInfo samples = {TYPE(PIPELINE_MULTISAMPLE_STATE_CREATE_INFO), .rasterizationSamples = 1};
  VkGraphicsPipelineCreateInfo render = {TYPE(GRAPHICS_PIPELINE_CREATE_INFO), .stageCount = count, .pStages = stages,
      .pVertexInputState = &vertices, .pInputAssemblyState = &assembly, .pViewportState = &view, .pRasterizationState = &raster,
      .pMultisampleState = &samples, .layout = layout, .renderPass = pass};
  VkComputePipelineCreateInfo compute = {TYPE(COMPUTE_PIPELINE_CREATE_INFO), .stage = stages[0], .layout = layout};
  VkPipeline pipeline = VK_NULL_HANDLE;
  if (usable && layout) {
    if (stages[0].stage == VK_SHADER_STAGE_COMPUTE_BIT) vkCreateComputePipelines(device, NULL, 1, &compute, NULL, &pipeline);
    else vkCreateGraphicsPipelines(device, NULL, 1, &render, NULL, &pipeline);
  }
  puts(pipeline ? "" : "not-built");
  vkDestroyPipeline(device, pipeline, NULL);
}

int main(void) {
  open_device();
  for (VkRenderPass pass = make_pass();;) build_pipeline(pass);
}
