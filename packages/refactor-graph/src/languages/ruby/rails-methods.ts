// What Rails 6.1 and Minitest add to those: the public methods of records, relations, errors, controllers, parameters,
// requests, responses, views, form builders, caches and tests, and Active Support's on the core classes.
export const RAILS_METHODS: string = `
  accept_charset accept_encoding accept_language accepted? accepts accessed_fields action_has_layout
  action_has_layout? action_methods action_name acts_like? acts_like_date? acts_like_string? acts_like_time?
  add_header added? advance after? after_setup after_teardown aggregate_reflections aggregate_reflections? ago alert
  alias_attribute alias_tracker all_day all_month all_quarter all_week all_year allow_forgery_protection
  always_permitted_parameters and and! annotate annotate! annotate_rendered_view_with_filenames annotate_values
  anonymous? any_templates? append_view_path arel arel_attribute as_json assert assert_empty assert_equal
  assert_in_delta assert_in_epsilon assert_includes assert_instance_of assert_kind_of assert_match assert_nil
  assert_operator assert_output assert_path_exists assert_predicate assert_raises assert_respond_to assert_same
  assert_send assert_silent assert_throws assert_valid_keys assertions asset_host asset_path asset_url assets_dir
  assign assign_attributes assign_controller assigns association association_cached? at_beginning_of_day
  at_beginning_of_hour at_beginning_of_minute at_beginning_of_month at_beginning_of_quarter at_beginning_of_week
  at_beginning_of_year at_end_of_day at_end_of_hour at_end_of_minute at_end_of_month at_end_of_quarter at_end_of_week
  at_end_of_year at_midday at_middle_of_day at_midnight at_noon atom_feed attr_internal attr_internal_accessor
  attr_internal_reader attr_internal_writer attribute_aliases attribute_aliases? attribute_before_last_save
  attribute_change_to_be_saved attribute_changed? attribute_changed_in_place? attribute_for_inspect
  attribute_in_database attribute_method_matchers attribute_method_matchers? attribute_missing attribute_names
  attribute_present? attribute_previously_changed? attribute_previously_was attribute_was attributes
  attributes_before_type_cast attributes_in_database audio_path audio_tag audio_url auth_type
  authenticate_or_request_with_http_basic authenticate_or_request_with_http_digest
  authenticate_or_request_with_http_token authenticate_with_http_basic authenticate_with_http_digest
  authenticate_with_http_token authenticated_encrypted_cookie_salt authorization auto_discovery_link_tag
  automatically_disable_submit_tag available_action? average await_commit await_sent bad_request? base_url becomes
  becomes! before? before_committed! before_setup before_teardown beginning_of_day beginning_of_hour
  beginning_of_minute beginning_of_month beginning_of_quarter beginning_of_week beginning_of_year benchmark
  bind_attribute blank? body_parts buffered_body! build_having_clause build_subquery build_where_clause button
  button_tag button_to byte cache cache! cache_control cache_fragment_name cache_if cache_key cache_key_with_version
  cache_store cache_timestamp_format cache_timestamp_format? cache_unless cache_version cache_versioning
  cache_versioning? calculate camelcase camelize capture capture_exceptions capture_io capture_subprocess_io
  cattr_accessor cattr_reader cattr_writer cdata_section change changed changed? changed_attribute_names_to_save
  changed_attributes changed_for_autosave? changes changes_applied changes_to_save charset check_box check_box_tag
  class_name class_names cleanup clear_attribute_changes clear_changes_information client_error? client_ip
  collecting_queries_for_explain collection_cache_versioning collection_cache_versioning? collection_check_boxes
  collection_radio_buttons collection_select color_field color_field_tag column_for_attribute
  combined_fragment_cache_key commit! commit_cookie_jar! commit_flash committed! committed? compact_blank
  compact_blank! comparable_time compare_with_coercion compare_without_coercion compiled_method_container
  compute_asset_extname compute_asset_host compute_asset_path concern concerning config connection connection_handler
  constantize construct_join_dependency content_charset content_for content_for? content_mime_type
  content_security_policy content_security_policy_nonce content_security_policy_nonce_directives
  content_security_policy_nonce_generator content_security_policy_report_only content_tag controller controller_class
  controller_class_for controller_instance controller_name controller_path convert_to_model converted_arrays
  cookie_jar cookies cookies_digest cookies_rotations cookies_same_site_protection cookies_serializer copy! create!
  create_or_find_by create_or_find_by! create_with create_with! create_with_value created? csp_meta_tag csrf_meta_tag
  csrf_meta_tags current_cycle current_page? dasherize date date? date_field date_field_tag date_select datetime_field
  datetime_field_tag datetime_local_field datetime_local_field_tag datetime_select days days_ago days_since
  days_to_week_start debug_missing_translation deconstantize decrement decrement! deep_dup deep_merge deep_merge!
  deep_stringify_keys deep_stringify_keys! deep_symbolize_keys deep_symbolize_keys! deep_transform_keys
  deep_transform_keys! deep_transform_values deep_transform_values! default_asset_host_protocol default_charset
  default_connection_handler default_connection_handler? default_enforce_utf8 default_form_builder default_formats
  default_headers default_inspect default_protect_from_forgery default_render default_role default_role?
  default_scope_override default_scopes default_shard default_shard? default_static_extension default_timezone
  default_url_options default_url_options? defined_enums defined_enums? delegate_missing_to delete_all delete_by
  delete_cookie delete_header delete_matched delete_multi delete_param demodulize deprecate destroy destroy!
  destroy_all destroy_association_async_job destroy_by destroyed? destroyed_by_association details details_for_lookup
  diff digest_path_from_template dispatch distance_of_time_in_words distance_of_time_in_words_to_now distinct
  distinct! distinct_value do_not_cache! dom_class dom_id domain dump_schema_after_migration dump_schemas duplicable?
  each_nested_attribute eager_load eager_load! eager_load_values eager_loading? edit_polymorphic_path
  edit_polymorphic_url email_field email_field_tag embed_authenticity_token_in_remote_forms emitted_hidden_id?
  empty_scope? enable_fragment_cache_logging encode_with encrypted_cookie_cipher encrypted_cookie_salt
  encrypted_signed_cookie_salt end_of_day end_of_hour end_of_minute end_of_month end_of_quarter end_of_week
  end_of_year ends_with? engine_script_name env eql_with_coercion eql_without_coercion error_on_ignored_order errors
  escape_javascript escape_once etag etag? etag_matches? etag_with_template_digest etag_with_template_digest? etaggers
  etaggers? exabyte exabytes except! exception_details excerpt exclude? excluding exec_explain expire_fragment
  expires_in expires_now explain extending extending! extending_values extensions extract! extract_associated
  extract_options! extractable_options? fail_after failure failures favicon_link_tag fetch_header fetch_multi
  field_error_proc field_helpers field_helpers? field_set_tag fields_for fifth fifth! file_field file_field_tag
  filtered_env filtered_location filtered_parameters filtered_path find_by find_by! find_each find_in_batches
  find_or_create_by find_or_create_by! find_or_initialize_by first! first_or_create first_or_create!
  first_or_initialize flash flunk font_path font_url forbidden? foreign_key forgery_protection_origin_check
  forgery_protection_strategy form_data? form_for form_tag form_with form_with_generates_ids
  form_with_generates_remote_forms formats formatted_offset fortnight fortnights forty_two forty_two!
  forwarded_authority forwarded_for forwarded_port fourth fourth! fragment_cache_keys fragment_cache_keys?
  fragment_exist? fresh? fresh_when from from! from_clause from_json full_messages full_messages_for full_url_for
  fullpath future? gateway_interface generate_message get? get_header gigabyte gigabytes group! group_by_attribute
  group_values grouped_collection_select grouped_options_for_select guess_for_anonymous handler_for_rescue
  has_attribute? has_changes_to_save? has_content_type? has_header? has_limit_or_offset? have_cookie_jar? having
  having! having_clause head? helpers helpers_path helpers_path? hidden_field hidden_field_tag highlight
  host_authority host_with_port hours html_safe html_safe? http_auth_salt http_basic_authenticate_or_request_with
  http_cache_forever humanize id id? id_before_type_cast id_for_database id_in_database id_was ids if_modified_since
  if_none_match if_none_match_etags ignore_accept_header image_path image_submit_tag image_tag image_url import in in?
  in_batches in_groups in_groups_of in_milliseconds in_rendering_context in_time_zone include_all_helpers
  include_all_helpers? include_root_in_json include_root_in_json? includes includes! includes_values including
  increment increment! indent indent! index_by index_nested_attribute_errors index_with informational? init_with
  init_with_attributes initialize_internals_callback inquiry insert! insert_all insert_all! instance_values
  instance_variable_names instrument_fragment_cache invalid? ip is_utf8? j javascript_cdata_section
  javascript_include_tag javascript_path javascript_tag javascript_url javascripts_dir joined_includes_values joins
  joins! joins_values jruby? key_generator kilobyte kilobytes klass l label label_tag last! last_modified
  last_modified? last_month last_quarter last_week last_weekday last_year left_joins left_outer_joins
  left_outer_joins! left_outer_joins_values legacy_connection_handling limit limit! limit_value link? link_to
  link_to_if link_to_unless link_to_unless_current load_dependency load_records load_target loaded loaded? local?
  locale localize lock! lock_optimistically lock_optimistically? lock_value locking_enabled?
  log_warning_on_csrf_failure logger logger? lookup_context maglev? mail_to many? mark_for_destruction
  marked_for_destruction? mattr_accessor mattr_reader mattr_writer maximum mb_chars media_type media_type_params
  megabyte megabytes messages messages_for method_for_action method_not_allowed? method_symbol method_visibility
  midday middle_of_day middleware_stack middleware_stack? midnight minimum minus_with_coercion minus_with_duration
  minus_without_coercion minus_without_duration minutes model model_name model_name_from_record_or_class module_parent
  module_parent_name module_parents mon_enter mon_exit mon_locked? mon_owned? mon_synchronize mon_try_enter monday
  month_field month_field_tag months months_ago months_since moved_permanently? mri? mu_pp mu_pp_for_diff multipart
  multipart? multiple_of? multithread? mute negotiate negotiate_mime nested_attributes? nested_attributes_options
  nested_attributes_options? nested_under_indifferent_access neuter_exception new_cond new_exception
  new_polymorphic_path new_polymorphic_url new_record? next_day? next_occurring next_quarter next_week next_weekday
  no_content? no_touching? none none! noon not_found? not_modified? notice null_relation? number_field
  number_field_tag number_to_currency number_to_human number_to_human_size number_to_percentage number_to_phone
  number_with_delimiter number_with_precision object object_name objects of_kind? offset! offset_value ok? on_weekday?
  on_weekend? only optimize_routes_generation? optimizer_hints optimizer_hints! optimizer_hints_values
  option_groups_from_collection_for_select optional_port options? options_for_select
  options_from_collection_for_select or or! order_values ordinalize original_fullpath original_script_name
  original_url osx? output_buffer parameterize params parseable_data? partial_writes partial_writes? passed?
  password_field password_field_tag past? patch? path_info path_parameters path_to_asset path_to_audio path_to_font
  path_to_image path_to_javascript path_to_stylesheet path_to_video path_translated per_form_csrf_tokens
  perform_caching performed? period permissions_policy permit permit! permitted permitted? persisted? petabyte
  petabytes phone_field phone_field_tag phone_to pick pluck pluralize pluralize_table_names pluralize_table_names?
  plus_with_duration plus_without_duration polymorphic_path polymorphic_url populate_with_current_scope_attributes
  port_string post? pragma precondition_failed? predicate_builder prefix_partial_path_with_controller_namespace
  prefix_partial_path_with_controller_namespace? preload preload! preload_associations preload_link_tag
  preload_links_header preload_values prepare! prepend_view_path presence presence_in present? preserve_timezone
  prev_day? prev_occurring prev_quarter prev_week prev_weekday previous_changes previously_new_record? primary_key
  primary_key_prefix_type process process_action protocol provide proxy_association public_compute_asset_path put?
  query_attribute query_parameters query_string radio_button radio_button_tag raise_int_wider_than_64bit
  raise_on_missing_translations raise_record_not_found_exception! range_field range_field_tag raw raw_host_with_port
  raw_post raw_request_method read_attribute read_attribute_before_type_cast read_attribute_for_serialization
  read_attribute_for_validation read_fragment read_multi readable_inspect readonly readonly! readonly? readonly_value
  record_timestamps record_timestamps? records redefine_method redefine_singleton_method redirect? redirect_back
  redirect_to redirect_url redirection? references references! references_values referer referrer refute refute_empty
  refute_equal refute_in_delta refute_in_epsilon refute_includes refute_instance_of refute_kind_of refute_match
  refute_nil refute_operator refute_path_exists refute_predicate refute_respond_to refute_same relative_url_root
  reload remote_addr remote_host remote_ident remote_ip remote_user remove! remove_possible_method
  remove_possible_singleton_method render render_to_body render_to_string rendered_format reorder reorder!
  reordering_value request_forgery_protection_token request_http_basic_authentication
  request_http_digest_authentication request_http_token_authentication request_id request_method request_method_symbol
  request_parameters require_dependency require_or_load required rescue_handlers rescue_handlers? rescue_with_handler
  reselect reselect! reset_body! reset_cycle reset_scope reset_session respond_to respond_to_without_attributes?
  response_body response_code restore_attributes result_code reverse_merge reverse_merge! reverse_order reverse_order!
  reverse_order_value reverse_update rewhere rolledback! route_for routes rubinius? run_callbacks safe_concat
  safe_constantize safe_join sanitize sanitize_css sanitize_exception save save! saved_change_to_attribute
  saved_change_to_attribute? saved_changes saved_changes? schema_format scope scope_for_create scoping script_name
  search_field search_field_tag second! second_to_last second_to_last! seconds seconds_since_midnight
  seconds_until_end_of_day secret_key_base secure_protocol select_date select_datetime select_day select_hour
  select_minute select_month select_second select_tag select_time select_values select_year send_action send_data
  send_early_hints send_file sending! sending? sending_file sent! sent? serializable_hash server_addr server_authority
  server_error? server_name server_port server_protocol server_software session session_options set_cookie
  set_cookie_header set_header set_request! set_response! setup shellescape shelljoin shellsplit
  should_apply_vary_header? show_detailed_exceptions? show_exceptions? signed_cookie_digest signed_cookie_salt
  signed_id signed_id_verifier_secret silence silence! silence? silence_redefinition_of_method simple_format since
  singularize skip_preloading! skip_preloading_value skip_query_cache! skip_query_cache_value
  skip_time_zone_conversion_for_attributes skip_time_zone_conversion_for_attributes? skipped? sms_to squish squish!
  ssl? stale? standard_port standard_port? starts_with? status_message store_full_class_name store_full_class_name?
  store_full_sti_class store_full_sti_class? stream streaming_completion_on_exception strict_loading strict_loading!
  strict_loading? strict_loading_value stringify_keys stringify_keys! strip_heredoc strip_links strip_tags strong_etag
  strong_etag? stylesheet_link_tag stylesheet_path stylesheet_url stylesheets_dir subdomain subdomains submit
  submit_tag successful? sunday suppress_multiple_database_warning symbolize_keys symbolize_keys! t table_name_prefix
  table_name_prefix? table_name_suffix table_name_suffix? tableize tag take! target teardown telephone_field
  telephone_field_tag template_exists? terabyte terabytes text_area text_area_tag text_field text_field_tag
  things_to_diff third third! third_to_last third_to_last! thread_cattr_accessor thread_cattr_reader
  thread_cattr_writer thread_mattr_accessor thread_mattr_reader thread_mattr_writer time time_ago_in_words time_field
  time_field_tag time_it time_select time_tag time_zone time_zone_aware_attributes time_zone_aware_types
  time_zone_aware_types? time_zone_options_for_select time_zone_select timestamped_migrations titlecase titleize
  tld_length to to_bn to_d to_default_s to_formatted_s to_key to_model to_options to_options! to_param to_partial_path
  to_query to_sentence to_sql to_unsafe_h to_unsafe_hash to_xml today? toggle toggle! token_list tomorrow tomorrow?
  touch touch_all touch_later trace? transaction translate trigger_transactional_callbacks? truncate_bytes
  truncate_words trusted_proxy? try try! try_mon_enter type_for_attribute unauthorized? underscore unlink? unloadable
  unprocessable? unscope unscope! unscope_values upcase_first update! update_all update_attribute update_column
  update_columns update_counters update_param upsert upsert_all url url_field url_field_tag url_for url_options
  url_to_asset url_to_audio url_to_font url_to_image url_to_javascript url_to_stylesheet url_to_video
  urlsafe_csrf_tokens use_authenticated_cookie_encryption use_cookies_with_metadata use_yaml_unsafe_load user_agent
  utc_to_local_returns_utc_offset_times utf8_enforcer_tag uuid valid? validate validate! validates_absence_of
  validates_acceptance_of validates_confirmation_of validates_exclusion_of validates_format_of validates_inclusion_of
  validates_length_of validates_numericality_of validates_presence_of validates_size_of validates_with
  validation_context variant vary_headers verbose_query_logs video_path video_tag video_url view_assigns
  view_cache_dependencies view_context view_context_class view_flow view_paths view_renderer view_runtime
  warn_on_records_fetched_greater_than weak_etag weak_etag? week week_field week_field_tag weeks weeks_ago weeks_since
  where where! where_clause where_values_hash will_save_change_to_attribute? windows? with_defaults with_defaults!
  with_indifferent_access with_info_handler with_lock with_options with_output_buffer
  with_transaction_returning_status without word_wrap write_attribute write_fragment write_multi x_csrf_token
  x_forwarded_for x_forwarded_host x_request_id xhr? xml_http_request? yaml_column_permitted_classes years years_ago
  years_since yesterday yesterday?`;
