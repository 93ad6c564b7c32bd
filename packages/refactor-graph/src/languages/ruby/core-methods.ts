// The public methods of Ruby 3.1's core classes, and of Set, Date, Pathname, StringIO, StringScanner, URI, Net::HTTP,
// Logger, CSV, OptionParser, Digest, Tempfile and ERB, as `instance_methods` and `singleton_methods` list them.
export const CORE_METHODS: string = `
  abort abort_on_exception abs abs2 absolute absolute? absolute_path absolute_path? accept active? add add? add_field
  add_officious add_row add_trace_func additional_message address advise ajd alias_method alive? all? all_symbols
  allbits? allocate amjd ancestors angle any? anybits? append arg arity ascend ascii_only? asctime assoc at at_exit
  atime attr attr_accessor attr_reader attr_writer authority autoclose autoclose? autoload autoload? b backtrace
  backtrace_locations banner base base64digest base64digest! basename basic_auth begin beginning_of_line? between?
  binding binmode binmode? binread binwrite birthtime bit_length block_given? block_length blockdev? body body_exist?
  body_permitted? body_stream bol? bsearch bsearch_index build build2 bytes bytesize byteslice ca_file ca_path call
  caller caller_locations candidate canonical_each capitalize capitalize! captures casecmp casecmp? casefold? catch
  cause ceil center cert cert_store chain chardev? charpos chars chdir check check_until children chmod chomp chomp!
  chop chop! chown chr chroot chunk chunk_while chunked? ciphers civil clamp class class_eval class_exec
  class_variable_defined? class_variable_get class_variable_set class_variables classify cleanpath clear clone close
  close! close_on_empty_response close_on_exec close_on_exec? close_read close_write closed? closed_read?
  closed_write? code code_type codepoints coerce col_sep collect collect! collect_concat combination commercial
  compact compact! compare_by_identity compare_by_identity? compile component component_ary compsys concat conj
  conjugate connection_close? connection_keep_alive? const_defined? const_get const_missing const_set
  const_source_location constants content_length content_range content_type continue_timeout convert converters copy
  copy_stream coredump? count cover? create crypt ctime current curry cwday cweek cwyear cycle datetime_format day
  day_fraction debug debug! debug? decode_content deconstruct deconstruct_keys def_class def_delegator def_delegators
  def_head_option def_instance_delegator def_instance_delegators def_method def_module def_option def_tail_option
  default default_argv default_port default_proc define define_head define_method define_singleton_method define_tail
  delegate delegating_block delete delete! delete? delete_at delete_if delete_prefix delete_prefix! delete_suffix
  delete_suffix! denominator deprecate_constant deq descend detect difference dig digest digest! digest_length digits
  directory? dirname disjoint? display div divide divmod downcase downcase! downto drop drop_while dst? dump dup each
  each_byte each_capitalized each_capitalized_name each_char each_child each_codepoint each_cons each_entry
  each_filename each_grapheme_cluster each_header each_index each_key each_line each_name each_pair each_slice
  each_value each_with_index each_with_object eager empty? encode encode! encoding end end_with? england enq entity
  entries enum_for environment eof eof? eos? eql? equal? error error! error? error_type escape eval even? except
  exception exception_type exclude_end? exec executable? executable_real? exist? exists? exit exit! exited? exitstatus
  expand_path extend external_encoding extname extra_chain_cert fail fatal fatal! fatal? fcntl fdatasync fdiv feed
  fetch fetch_values field field? field_row? field_size_limit fields file file? filename fileno fill filter filter!
  filter_map find find_all find_index find_proxy finish finite? first fixed_anchor? fixed_encoding? flat_map flatten
  flatten! flatten_merge flock floor flush fnmatch fnmatch? for_fd force force_encoding force_quotes? foreach fork
  form_data format formatter fragment freeze friday? frozen? fsync ftype full_message gcd gcdlcm generate
  generate_line get get2 get_byte get_fields get_print get_response getbyte getc getch getgm getlocal getopts gets
  getutc getwd glob global_variables gm gmt? gmt_offset gmtime gmtoff grapheme_clusters gregorian gregorian?
  gregorian_leap? grep grep_v group group_by grpowned? gsub gsub! handle_interrupt has_key? has_value? hash head head2
  header header? header_convert header_converters header_row? headers help hex hexdigest hexdigest! hierarchical? home
  host hostname hour http_default_port http_version httpdate https_default_port i id2name identical? ignore_deadlock
  imag imaginary inc include include? included_modules index infinite? info info! info? initialize_http_header inject
  insert inspect instance instance_delegate instance_eval instance_exec instance_method instance_methods instance_of?
  instance_variable_defined? instance_variable_get instance_variable_set instance_variables integer? intern
  internal_encoding intersect? intersection invert ioctl ipaddr is_a? is_version_1_1? is_version_1_2? isatty isdst
  iso8601 italy iterator? itself jd jisx0301 join json_creatable? json_create julian julian? julian_leap?
  keep_alive_timeout keep_if key key? keys kill kind_of? lambda lambda? last last_match lazy lchmod lchown lcm ld
  leap? length level liberal_parsing? line lineno lines link list ljust load local local_host local_port
  local_variables localtime location lock locked? log loop lstat lstrip lstrip! lutime magnitude main main_type
  make_compiler make_link make_switch make_symlink map map! marshal_dump marshal_load match match? match_length
  matched matched? matched_size max max_by max_retries max_version mday member? members merge merge! message method
  method_defined? method_missing methods min min_by min_version minmax minmax_by minute mjd mkcol mkdir mkfifo mkpath
  mktime mktmpdir module_eval module_exec modulo mon monday? month mountpoint? move msg mtime must_C_version name
  named_captures names nan? native_thread_id negative? nesting new new_offset new_start newobj next next! next_day
  next_float next_month next_values next_year nil? nobits? none? nonzero? normalize normalize! now nread nsec
  num_waiting numerator object_id oct odd? offset on on_head on_tail one? opaque open open_timeout opendir options ord
  order order! ordinal origin original_name owned? owner p pack parameters parent parse parse! parse_csv parse_line
  parser partition pass password patch path pathconf peek peek_values peep peer_cert pending_interrupt? permutation
  permute permute! phase pid pipe pipe? pointer polar pop popen port pos positive? post post2 post_form post_match pow
  pre_match pread pred prepend pretty_print pretty_print_cycle prev_day prev_float prev_month prev_year print printf
  priority private? private_class_method private_constant private_instance_methods private_method_defined?
  private_methods proc produce product progname program_name proper_subset? proper_superset? propfind proppatch
  protected? protected_instance_methods protected_method_defined? protected_methods protocol_param proxy?
  proxy_address proxy_basic_auth proxy_class? proxy_from_env proxy_from_env? proxy_pass proxy_port proxy_uri
  proxy_user proxyaddr proxyport public? public_api public_class_method public_constant public_instance_method
  public_instance_methods public_method public_method_defined? public_methods public_send push put put2 putc puts pwd
  pwrite query quo quote quote_char raise rand range range_length rassoc rationalize read read_body read_header
  read_new read_nonblock read_timeout readable? readable_real? readbyte readchar reading_body readline readlines
  readlink readpartial ready? real real? realdirpath realpath receiver rect rectangular reduce regexp registry rehash
  reject reject! relative? relative_path_from release remainder remove remove_class_variable remove_instance_variable
  remove_method rename reopen repeated_combination repeated_permutation replace report_on_exception request
  request_body_permitted? request_get request_head request_post request_put request_uri require require_exact
  require_relative reset respond_to? response response_body_permitted? rest rest? rest_size restsize result
  result_with_hash return_headers? reverse reverse! reverse_each rewind rfc2822 rfc3339 rfc822 rindex rjust rmdir
  rmtree root? rotate rotate! round route_from route_to row row_sep rpartition rstrip rstrip! ruby2_keywords
  ruby2_keywords_hash ruby2_keywords_hash? run sample saturday? scan scan_full scan_until scheme scrub scrub!
  search_full sec sec_fraction second second_fraction seek select select! send send_request separator set_backtrace
  set_banner set_body_internal set_content_type set_debug_output set_encoding set_encoding_by_bom set_eoutvar set_form
  set_form_data set_host set_opaque set_password set_path set_port set_program_name set_range set_registry set_scheme
  set_summary_indent set_summary_width set_trace_func set_user set_userinfo setbyte setgid? setuid? sev_threshold
  shift shuffle shuffle! signaled? singleton_class singleton_class? singleton_method singleton_method_added
  singleton_methods size size? skip skip_blanks? skip_lines skip_until sleep slice slice! slice_after slice_before
  slice_when socket? socket_type sort sort! sort_by sort_by! source source_location spawn split sprintf sqrt squeeze
  squeeze! srand src ssl_timeout ssl_version start start_with? started? stat status step sticky? stop stop? stopped?
  stopsig store strftime string strip strip! strptime sub sub! sub_ext sub_type subclasses subsec subset? subtract
  succ succ! success? sum summarize summary_indent summary_width sunday? super_method superclass superset? swapcase
  swapcase! symlink symlink? sync synchronize syscall sysopen sysread sysseek system syswrite table taint tainted?
  take take_while tally tap tell terminate termsig test then thread_variable? thread_variable_get thread_variable_set
  thread_variables throw thursday? times tmpdir to_a to_ary to_c to_csv to_date to_datetime to_enum to_f to_h to_hash
  to_i to_int to_io to_json to_json_raw to_json_raw_object to_path to_proc to_r to_s to_set to_str to_sym to_time
  to_tty? to_yaml today top tr tr! tr_s tr_s! trace trace_var transform_keys transform_keys! transform_values
  transform_values! transpose trap truncate trust try_convert try_lock tty? tuesday? tv_nsec tv_sec tv_usec
  type_params umask unbind unconverted_fields? undef_method undump ungetbyte ungetc unicode_normalize
  unicode_normalize! unicode_normalized? union uniq uniq! unknown unlink unlock unpack unpack1 unscan unshift untaint
  untrace_var untrust untrusted? upcase upcase! update update_uri upto uri use_proxy? use_registry use_ssl use_ssl?
  usec used_modules user userinfo utc utc? utc_offset utime valid_civil? valid_commercial? valid_date? valid_encoding?
  valid_jd? valid_ordinal? value value? values values_at ver verify_callback verify_depth verify_hostname verify_mode
  version version_1_1? version_1_2 version_1_2? wait wait_priority wait_readable wait_writable wakeup warn warn! warn?
  wday wednesday? with with_index with_object world_readable? world_writable? writable? writable_real? write
  write_headers? write_nonblock write_timeout xmlschema yaml_tag yday year yield yield_self zero? zip zone zone_offset`;
